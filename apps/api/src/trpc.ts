/** Each procedure starts from one of these, which says who may call it. */
import type { Ability, Caller, Key, Role, User } from "@counterfoil/core/caller";
import { Refusal } from "@counterfoil/core/refusal";
import { type Database, shareOf } from "@counterfoil/db/database";
import { requireLiveKey } from "@counterfoil/db/keys/authenticate";
import { recordRefusedConsume } from "@counterfoil/db/receipts/record-refusal";
import { initTRPC } from "@trpc/server";
import type { ZodType } from "zod";
import { explain, isFault, toErrorShape } from "./errors.ts";
import type { Context } from "./services.ts";

export interface Meta {
  /** Gives the procedure a plain route, and a place in the OpenAPI document. */
  rest?: { path: string; summary: string; reply: ZodType };
}

export function route(path: string, reply: ZodType, summary: string): Meta {
  return { rest: { path: `/v1/${path}`, reply, summary } };
}

const t = initTRPC
  .context<Context>()
  .meta<Meta>()
  .create({ errorFormatter: ({ error }) => toErrorShape(explain(error)) });

export const router = t.router;

const strictInput = t.middleware(({ ctx, batchIndex, next }) => {
  ctx.requireStrictInput(batchIndex);
  return next();
});

function forbidden(message: string): Refusal {
  return new Refusal("PERMISSION_REJECTED", message);
}

/** Once the caller is known, a procedure reaches the database only through their tenant's share. */
const dbOf = (ctx: Context, { tenant }: Caller): Database => shareOf(ctx.db, tenant);

async function authenticate(ctx: Context): Promise<Caller> {
  const caller = await ctx.identify();
  if (caller.kind === "user") return caller;
  await requireLiveKey(dbOf(ctx, caller), caller);
  await ctx.meter.count(caller);
  return caller;
}

function requireKey(caller: Caller): Key {
  if (caller.kind !== "key")
    throw forbidden("Only a service can do this. Send an API key as Authorization: Bearer <key>.");
  return caller;
}

function requireAbility(key: Key, ability: Ability): void {
  if (!key.abilities.includes(ability))
    throw forbidden(`This key lacks the "${ability}" ability. Use a key that has it.`);
}

export const anyone = t.procedure.use(strictInput);

/** A key or a person. The operation decides what each may reach. */
export const anyCaller = t.procedure
  .use(async ({ ctx, next }) => {
    const caller = await authenticate(ctx);
    return next({ ctx: { caller, db: dbOf(ctx, caller) } });
  })
  .use(strictInput);

export async function requirePerson(ctx: Context, roles: Role[]): Promise<User> {
  const user = await authenticate(ctx);
  if (user.kind !== "user") throw forbidden("Only a signed-in person can do this, never an API key.");
  if (!roles.some((role) => user.roles.includes(role))) {
    throw forbidden(`This takes the ${roles.join(" or ")} role, which you do not have.`);
  }
  return user;
}

/** A person with one of these roles. */
export const person = (...roles: Role[]) =>
  t.procedure
    .use(async ({ ctx, next }) => {
      const user = await requirePerson(ctx, roles);
      return next({ ctx: { user, db: dbOf(ctx, user) } });
    })
    .use(strictInput);

export const admin = person("admin");

/** Who may read a tenant's settings. */
export const overseer = person("admin", "auditor");

/** A key with this ability, or any key if none is named. */
export const service = (ability?: Ability) =>
  t.procedure
    .use(async ({ ctx, next }) => {
      const key = requireKey(await authenticate(ctx));
      if (ability) requireAbility(key, ability);
      return next({ ctx: { key, db: dbOf(ctx, key) } });
    })
    .use(strictInput);

export const isConsume = (path: string): boolean => path === "receipts.consume" || path === "receipts.ticket";

/**
 * `service`, for the hot operations. Their own statement checks that the key is live, so here
 * only a refusal pays for that round trip. A refused consume is also recorded.
 */
export const hotService = (ability: "propose" | "consume") =>
  // One middleware, since tRPC copies the call's options and context for each.
  t.procedure.use(async ({ ctx, path, batchIndex, next, getRawInput }) => {
    const key = requireKey(await ctx.identify());
    const db = dbOf(ctx, key);
    try {
      const overLimit = await ctx.meter.count(key).catch((refusal: Refusal) => refusal);
      // Its effect has run, so a report may yet be stored.
      if (overLimit && path !== "receipts.report") throw overLimit;
      requireAbility(key, ability);
      ctx.requireStrictInput(batchIndex);
      const result = await next({ ctx: { key, db, overLimit: overLimit || undefined } });
      if (result.ok) return result;
      throw result.error;
    } catch (error) {
      const found = explain(error);
      if (isFault(found)) throw error;
      // A revoked key is told only that.
      const refusal = await requireLiveKey(db, key).then(() => found, explain);
      if (isConsume(path)) {
        // Input past a limit is not worth parsing for the sake of its receipt's timeline.
        const input = found.reason === "LIMIT_EXCEEDED" ? null : await getRawInput().catch(() => null);
        await recordRefusedConsume(db, key, refusal.reason, (input as { receiptId?: unknown } | null)?.receiptId);
      }
      throw refusal;
    }
  });

/** `person("approver")`, for the hot operation. Its own statement checks the session and the role, as `hotService`'s do the key. */
export const hotApprover = t.procedure.use(async ({ ctx, batchIndex, next }) => {
  const confirm = (): Promise<User> => requirePerson(ctx, ["approver"]);
  const recalled = ctx.recallPerson();
  const user = recalled?.user ?? (await confirm());
  try {
    ctx.requireStrictInput(batchIndex);
    const session = recalled && { sessionId: recalled.sessionId, confirm };
    const result = await next({ ctx: { user, db: dbOf(ctx, user), session } });
    if (result.ok) return result;
    throw result.error;
  } catch (error) {
    // Someone who is no longer an approver here is told only that.
    await confirm();
    throw error;
  }
});
