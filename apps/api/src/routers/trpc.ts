/** Each procedure starts from one of these, which says who may call it. */

import { Refusal } from "@counterfoil/core";
import type { Ability, Caller, Key, Role, User } from "@counterfoil/core/gate";
import type { Store } from "@counterfoil/db/gate";
import { initTRPC } from "@trpc/server";
import type { Identity } from "../auth/identify.ts";
import { confirmLive, isConsume, noteRefusedConsume } from "../auth/refused-keys.ts";
import { explain, isFault, toErrorShape } from "../services/errors.ts";
import { storeFor } from "../services/pool-shares.ts";
import type { Services } from "../services/services.ts";

/** What a procedure is given. It has few fields, since tRPC copies them all for each call. */
export interface Context {
  services: Services;
  identity: Identity;
  /** Once the caller is known, it is narrowed to their share of the pool. */
  store: Store;
  /** Why the input is not strict JSON, such as a repeated key. Only a caller who has been let in is told. */
  inputError?: unknown;
}

const t = initTRPC.context<Context>().create({ errorFormatter: ({ error }) => toErrorShape(explain(error)) });

export const router = t.router;

const strictInput = t.middleware(({ ctx, next }) => {
  if (ctx.inputError) throw ctx.inputError;
  return next();
});

function forbidden(message: string): Refusal {
  return new Refusal("PERMISSION_REJECTED", message);
}

async function authenticate(ctx: Context, path: string): Promise<Caller> {
  const caller = await ctx.identity.identify();
  if (caller.kind === "user") return caller;
  const barred = ctx.services.meter.count(caller);
  if (barred) throw barred;
  await confirmLive(ctx.services, caller, path);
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

export const anyone = t.procedure
  .use(({ ctx, path, next }) => next({ ctx: { store: ctx.store.share(["no tenant yet", path]) } }))
  .use(strictInput);

/** A key or a person. The operation decides what each may reach. */
export const anyCaller = t.procedure
  .use(async ({ ctx, path, next }) => {
    const caller = await authenticate(ctx, path);
    return next({ ctx: { caller, store: storeFor(ctx.store, caller, path) } });
  })
  .use(strictInput);

export async function requirePerson(ctx: Context, roles: Role[]): Promise<User> {
  const user = await authenticate(ctx, "");
  if (user.kind !== "user") throw forbidden("Only a signed-in person can do this, never an API key.");
  if (roles.length > 0 && !roles.some((role) => user.roles.includes(role))) {
    throw forbidden(`This takes the ${roles.join(" or ")} role, which you do not have.`);
  }
  return user;
}

/** A person with one of these roles, or any member of the tenant if none is named. */
export const person = (...roles: Role[]) =>
  t.procedure
    .use(async ({ ctx, path, next }) => {
      const user = await requirePerson(ctx, roles);
      return next({ ctx: { user, store: storeFor(ctx.store, user, path) } });
    })
    .use(strictInput);

export const admin = person("admin");

/** Who may read a tenant's settings. */
export const overseer = person("admin", "auditor");

/** A key with this ability, or any key if none is named. */
export const service = (ability?: Ability) =>
  t.procedure
    .use(async ({ ctx, path, next }) => {
      const key = requireKey(await authenticate(ctx, path));
      if (ability) requireAbility(key, ability);
      return next({ ctx: { key, store: storeFor(ctx.store, key, path) } });
    })
    .use(strictInput);

/**
 * Like `service`, for propose, consume and report. Their own SQL checks that the key is live, so this asks the
 * database only when the call is refused. A refused consume is also recorded.
 */
export const hotService = (ability: "propose" | "consume") =>
  // One middleware, since tRPC copies the call's options and context for each.
  t.procedure.use(async ({ ctx, path, next, getRawInput }) => {
    const key = requireKey(await ctx.identity.identify());
    const barred = ctx.services.meter.count(key);
    const isLateReport = barred !== undefined && ctx.services.meter.mayReport(key, [path]);
    try {
      if (barred && !isLateReport) throw barred;
      requireAbility(key, ability);
      if (ctx.inputError) throw ctx.inputError;
      const result = await next({ ctx: { key, store: storeFor(ctx.store, key, path), overLimit: barred } });
      if (result.ok) return result;
      throw result.error;
    } catch (error) {
      const found = explain(error);
      if (isFault(found)) throw error;
      if (isLateReport) ctx.services.meter.noteRefusedReport(key);
      if (found.reason === "UNAUTHENTICATED") ctx.services.meter.noteDead(key.id);
      // A revoked key learns only that it is revoked, whatever else was wrong with the call.
      const needsNoCheck = barred !== undefined || found.reason === "UNAUTHENTICATED";
      const refusal = needsNoCheck ? found : await confirmLive(ctx.services, key, path).then(() => found, explain);
      if (isConsume(path) && !isFault(refusal)) await noteRefusedConsume(ctx.services, key, refusal, getRawInput);
      throw refusal;
    }
  });

/** Like `person("approver")`, but starts from the cached session. `decideRequest` rechecks the session and the role. */
export const hotApprover = t.procedure.use(async ({ ctx, path, next }) => {
  const confirm = (): Promise<User> => requirePerson(ctx, ["approver"]);
  const recalled = ctx.identity.recallPerson();
  const user = recalled?.user ?? (await confirm());
  try {
    if (ctx.inputError) throw ctx.inputError;
    const session = recalled && { sessionId: recalled.sessionId, confirm };
    const result = await next({ ctx: { user, store: storeFor(ctx.store, user, path), session } });
    if (result.ok) return result;
    throw result.error;
  } catch (error) {
    // Someone who is no longer an approver learns only that, whatever else was wrong with the call.
    await confirm();
    throw error;
  }
});
