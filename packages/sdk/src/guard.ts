import { normalizeActor } from "@counterfoil/core/gate";
import type { JsonObject } from "@counterfoil/core/json";
import { ask, badReply, type Connection } from "./connection.ts";
import { awaitDecision, checkWait, readStatus } from "./decision.ts";
import type { Effect } from "./effects/effect.ts";
import { CounterfoilError } from "./error.ts";
import type { Parser } from "./parse.ts";
import type { Registration } from "./registration.ts";
import type {
  ApprovalRequest,
  CallOptions,
  Expired,
  GuardedTool,
  GuardResult,
  RunOptions,
  WaitOptions,
} from "./types.ts";

export interface Parts<Value> {
  connection: Connection;
  registration: Registration;
  parser: Parser;
  effect: Effect<Value>;
  /** The key's name, which is the actor when a call gives none. */
  ownName(signal: AbortSignal | undefined): Promise<string>;
  authorize?(actor: string, args: JsonObject, context: object): unknown;
  approvers?(args: JsonObject, actor: string): string[] | Promise<string[]>;
}

function parseActor(actor: string): string {
  if (typeof actor !== "string")
    throw new CounterfoilError("INVALID_INPUT", "An actor or an approver must be a string.");
  return normalizeActor(actor);
}

export function guard<Input, Value>({
  connection,
  registration,
  parser,
  effect,
  ownName,
  ...hooks
}: Parts<Value>): GuardedTool<Input, Value> {
  const { requests } = connection.client;
  const actorOf = async ({ actor, signal }: RunOptions): Promise<string> =>
    actor === undefined ? ownName(signal) : parseActor(actor);

  // Each hook gets a copy, so that none can change what is approved or run.
  const isAuthorized = async (args: JsonObject, options: RunOptions, context = {}): Promise<boolean> =>
    !hooks.authorize || (await hooks.authorize(await actorOf(options), structuredClone(args), context)) === true;

  async function approversOf(args: JsonObject, options: RunOptions): Promise<string[] | undefined> {
    const given = options.approvers?.map(parseActor);
    if (!hooks.approvers) return given;
    const named = await hooks.approvers(structuredClone(args), await actorOf(options));
    // A tool that means to name its approvers must not fall back on anyone at all.
    const both = (Array.isArray(named) ? named : [])
      .filter((email) => typeof email === "string")
      .map(parseActor)
      .filter((email) => given?.includes(email) ?? true);
    if (both.length === 0)
      throw new CounterfoilError(
        "PERMISSION_REJECTED",
        "The tool's approvers() must return a list of addresses, and named nobody whom this call accepts.",
      );
    return both;
  }

  async function submit(args: JsonObject, options: CallOptions): Promise<ApprovalRequest | undefined> {
    // The rest is passed on whole, so that the server refuses a misspelt option such as `approver`.
    const {
      signal,
      onPending: _,
      waitMs: __,
      idempotencyKey = options.join ? undefined : crypto.randomUUID(),
      ...terms
    } = options;
    if (!(await isAuthorized(args, options))) return undefined;
    const proposal = { ...terms, args, idempotencyKey, approvers: await approversOf(args, options) };
    const propose = (tool: string): Promise<ApprovalRequest> =>
      ask(connection, () => requests.propose.mutate({ ...proposal, tool }, { signal }), { signal });
    return registration
      .using(signal, () => propose(registration.id))
      .catch(async (error: CounterfoilError) => {
        // The key is taken, so this creates nothing: it finds the request if only the description has changed.
        for (const tool of error.reason === "CONFLICT" ? await registration.equivalentIds(signal) : []) {
          const earlier = await propose(tool).catch(() => undefined);
          if (earlier) return earlier;
        }
        throw error;
      });
  }

  function expired(args: JsonObject, earlier: CallOptions, id: string | undefined): Expired<Value> {
    // Not the earlier signal, which may have run out with the request.
    return {
      status: "expired",
      askAgain: (options) =>
        call(args, {
          ...earlier,
          signal: undefined,
          join: undefined,
          idempotencyKey: options?.join ? undefined : `again:${id}`,
          ...options,
        }),
    };
  }

  async function attempt(
    tool: string,
    args: JsonObject,
    options: CallOptions,
    ids?: { requestId: string; receiptId: string },
  ): Promise<GuardResult<Value>> {
    const presented = {
      tool,
      args,
      actor: options.actor,
      approvers: await approversOf(args, options),
      receiptId: ids?.receiptId,
    };
    const result = await effect(presented, (context) => isAuthorized(args, options, context), options.signal);
    const about = ids && { requestId: ids.requestId };
    if (result.status !== "denied") return { ...result, ...about };
    const { decision, receiptId = "" } = result;
    if (decision === "DENY_USED") return { status: "used", receiptId, ...about };
    return decision === "DENY_EXPIRED"
      ? { ...expired(args, options, receiptId), ...about }
      : { status: "denied", decision, ...about };
  }

  /** @param first A request whose tool has passed `isOurs`. Later readings of it are not checked. */
  async function follow(first: ApprovalRequest, args: JsonObject, options: CallOptions): Promise<GuardResult<Value>> {
    const request = await awaitDecision(connection, first, options);
    const { id: requestId, approvers, reason, receipt } = request;
    // A resume was not told whom the proposer named. Asking again must not forget them.
    const again = expired(
      args,
      { approvers: approvers ?? undefined, reason: reason ?? undefined, ...options },
      requestId,
    );
    const standing = readStatus(request, again);
    if (typeof standing !== "string") return standing;
    const result = await attempt(first.tool, args, options, { requestId, receiptId: standing });
    if (result.status === "expired") return { ...again, requestId };
    // The effect itself may have ended the authority for it, as a deletion does.
    return result.status === "unauthorized" && receipt?.state === "consumed"
      ? { status: "used", requestId, receiptId: standing }
      : result;
  }

  /** Only a finished request is erased. With no arguments, there is nothing to present or to ask for again. */
  function endingOfErased(request: ApprovalRequest): GuardResult<Value> {
    const { id: requestId, receipt } = request;
    const gone = new CounterfoilError("CONFLICT", "This request's arguments were erased. Propose the action anew.");
    const lapsed: Expired<Value> = { status: "expired", askAgain: () => Promise.reject(gone) };
    const standing = readStatus(request, lapsed);
    if (typeof standing !== "string") return standing;
    if (receipt?.state === "consumed") return { status: "used", requestId, receiptId: standing };
    if (receipt?.state === "expired") return { ...lapsed, requestId };
    return {
      status: "denied",
      decision: receipt?.state === "revoked" ? "DENY_REVOKED" : "DENY_INVALIDATED",
      requestId,
    };
  }

  const isOurs = async (tool: string, signal: AbortSignal | undefined): Promise<boolean> =>
    tool === registration.id || (await registration.equivalentIds(signal)).includes(tool);

  async function call(args: JsonObject, options: CallOptions): Promise<GuardResult<Value>> {
    checkWait(options);
    const request = await submit(args, options);
    if (request === undefined) return { status: "unauthorized" };
    if (typeof request?.id !== "string" || !(await isOurs(request.tool, options.signal))) throw badReply();
    return follow(request, args, options);
  }

  /** These options never reach the server, which would otherwise catch a misspelt one. */
  function only<Options extends WaitOptions>(options: Options, ...more: string[]): Options {
    const unknown = Object.keys(options).find((name) => !["actor", "approvers", "signal", ...more].includes(name));
    if (unknown) throw new CounterfoilError("INVALID_INPUT", `There is no option "${unknown}" here.`);
    return options;
  }

  const rest: Pick<GuardedTool<Input, Value>, "register" | "propose" | "resume" | "present"> = {
    async register({ signal } = {}) {
      await registration.register(signal);
      return registration.id;
    },

    async propose(input, options = {}) {
      const args = await parser.parse(input);
      const request = await submit(args, options);
      if (request === undefined) return { status: "unauthorized" };
      const standing = readStatus(request, expired(args, options, request.id));
      return typeof standing === "string" ? { status: "approved", requestId: request.id } : standing;
    },

    async resume(requestId, options = {}) {
      const { signal } = only(options, "waitMs", "onPending");
      checkWait(options);
      const request = await ask(connection, () => requests.get.query({ id: requestId }, { signal }), { signal });
      if (typeof request?.id !== "string") throw badReply();
      if (request.actor !== (await actorOf(options)) || !(await isOurs(request.tool, signal)))
        return { status: "denied", decision: "DENY_SCOPE", requestId };
      if (request.args === null) return endingOfErased(request);
      return follow(request, await parser.recheck(request.args as JsonObject), options);
    },

    async present(input, options = {}) {
      const { signal } = only(options);
      const args = await parser.parse(input);
      const registered = await registration.equivalentIds(signal);
      if (registered.length === 0) await registration.register(signal);
      const results: GuardResult<Value>[] = [];
      for (const tool of registered.length > 0 ? registered : [registration.id]) {
        const result = await attempt(tool, args, options);
        if (result.status === "ran" || result.status === "unauthorized") return result;
        results.push(result);
      }
      const isInformative = (result: GuardResult<Value>): boolean =>
        result.status !== "denied" || result.decision !== "DENY_UNKNOWN";
      return results.find(isInformative) ?? (results[0] as GuardResult<Value>);
    },
  };
  return Object.assign(
    async (input: Input, options: CallOptions = {}) => call(await parser.parse(input), options),
    rest,
  );
}
