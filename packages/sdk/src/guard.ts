import { againKey, normalizeActor } from "@counterfoil/core/gate";
import type { JsonObject } from "@counterfoil/core/json";
import type { Connection } from "./api-types.ts";
import { awaitDecision, checkWait, readStatus } from "./decision.ts";
import type { Approved, Effect } from "./effects/effect.ts";
import { badReply, CounterfoilError, invalidInput } from "./error.ts";
import type { Parser } from "./parse.ts";
import type { Registration } from "./registration.ts";
import { withRetries } from "./retry.ts";
import type {
  ApprovalRequest,
  CallOptions,
  Expired,
  GuardedTool,
  GuardResult,
  RunOptions,
  Unauthorized,
  WaitOptions,
} from "./types.ts";
import type { RequestWatcher } from "./watch.ts";

export interface GuardParts<Value> {
  connection: Connection;
  watcher: RequestWatcher;
  registration: Registration;
  parser: Parser;
  effect: Effect<Value>;
  /** The key's name, which is the actor when a call gives none. */
  keyName(signal: AbortSignal | undefined): Promise<string>;
  authorize?(actor: string, args: JsonObject, context: object): unknown;
  approvers?(args: JsonObject, actor: string): string[] | Promise<string[]>;
}

function parseActor(actor: string): string {
  if (typeof actor !== "string") throw invalidInput("An actor or an approver must be a string.");
  return normalizeActor(actor);
}

export function guard<Input, Value>(parts: GuardParts<Value>): GuardedTool<Input, Value> {
  const { connection, watcher, registration, parser, effect, keyName, ...hooks } = parts;
  const { requests, receipts } = connection.client;
  const actorOf = async ({ actor, signal }: RunOptions): Promise<string> =>
    actor === undefined ? keyName(signal) : parseActor(actor);

  // Each hook gets a copy, so that none can change what is approved or run.
  const isAuthorized = async (args: JsonObject, options: RunOptions, context = {}): Promise<boolean> =>
    !hooks.authorize || (await hooks.authorize(await actorOf(options), structuredClone(args), context)) === true;

  async function approversOf(args: JsonObject, options: RunOptions): Promise<string[] | undefined> {
    const given = options.approvers?.map(parseActor);
    if (!hooks.approvers) return given;
    const named = await hooks.approvers(structuredClone(args), await actorOf(options));
    // An empty list is an error: treating it as no restriction would let any approver decide.
    const accepted = (Array.isArray(named) ? named : [])
      .filter((email) => typeof email === "string")
      .map(parseActor)
      .filter((email) => given?.includes(email) ?? true);
    if (accepted.length === 0)
      throw new CounterfoilError(
        "PERMISSION_REJECTED",
        "The tool's approvers() must return a list of addresses, and named nobody whom this call accepts.",
      );
    return accepted;
  }

  /** Puts on record that `authorize` refused an approved action. The refusal stands even if that fails. */
  async function decline(action: {
    tool: string;
    args: JsonObject;
    actor?: string;
    receiptId?: string;
    idempotencyKey?: string;
  }): Promise<Unauthorized> {
    const { receiptId } = await withRetries(connection, () => receipts.decline.mutate(action)).catch(() => ({
      receiptId: null,
    }));
    return { status: "unauthorized", ...(receiptId && { receiptId }) };
  }

  /** A call that repeats an earlier one may have been approved in the meantime. */
  const refuseProposal = async (
    args: JsonObject,
    { actor, idempotencyKey, join }: CallOptions,
  ): Promise<Unauthorized> =>
    idempotencyKey || join
      ? decline({ tool: registration.id, args, actor, idempotencyKey })
      : { status: "unauthorized" };

  async function submit(args: JsonObject, options: CallOptions): Promise<ApprovalRequest | undefined> {
    // Unknown options are passed on, so that the server refuses a misspelt one such as `approver`.
    const { signal, onPending: _, waitMs: __, ...requestOptions } = options;
    const { idempotencyKey = options.join ? undefined : crypto.randomUUID() } = options;
    if (!(await isAuthorized(args, options))) return undefined;
    const proposal = { ...requestOptions, args, idempotencyKey, approvers: await approversOf(args, options) };
    const propose = (tool: string): Promise<ApprovalRequest> =>
      withRetries(connection, () => requests.propose.mutate({ ...proposal, tool }, { signal }), { signal });
    return registration
      .withRegistered(signal, () => propose(registration.id))
      .catch(async (error: CounterfoilError) => {
        // The idempotency key may belong to a version of this tool that differs only in its description. Proposing
        // under that version's id finds the request, and cannot create one because the key is already in use.
        for (const tool of error.reason === "CONFLICT" ? await registration.equivalentIds(signal) : []) {
          const earlier = await propose(tool).catch(() => undefined);
          if (earlier) return earlier;
        }
        throw error;
      });
  }

  function expired(args: JsonObject, earlier: CallOptions, id: string | undefined): Expired<Value> {
    // The earlier call's signal is dropped, because it may have timed out along with the request.
    return {
      status: "expired",
      askAgain: (options) =>
        call(args, {
          ...earlier,
          signal: undefined,
          join: undefined,
          idempotencyKey: options?.join ? undefined : againKey(id),
          ...options,
        }),
    };
  }

  async function attempt(
    tool: string,
    args: JsonObject,
    options: CallOptions,
    receiptId?: string,
    approved?: Approved,
  ): Promise<GuardResult<Value>> {
    const approvers = await approversOf(args, options);
    const action = { tool, args, actor: options.actor, receiptId };
    const authorize = (context?: object): Promise<boolean> => isAuthorized(args, options, context);
    const result = await effect({ ...action, approvers }, authorize, options.signal, approved);
    const requestRef = approved && { requestId: approved.requestId };
    if (result.status === "unauthorized") return { ...(await decline(action)), ...requestRef };
    if (result.status !== "denied") return { ...result, ...requestRef };
    const { decision, receiptId: deniedId = "" } = result;
    if (decision === "DENY_USED") return { status: "used", receiptId: deniedId, ...requestRef };
    return decision === "DENY_EXPIRED"
      ? { ...expired(args, options, deniedId), ...requestRef }
      : { status: "denied", decision, ...requestRef };
  }

  /** The caller must have checked `first.tool` with `isThisTool`. Later replies are not trusted for the tool's id. */
  async function waitAndRun(
    first: ApprovalRequest,
    args: JsonObject,
    options: CallOptions,
  ): Promise<GuardResult<Value>> {
    const request = await awaitDecision(connection, watcher, first, options);
    const { id: requestId, approvers, reason, receipt } = request;
    // `resume` is not given the original approvers or reason, so `askAgain` takes them from the request.
    const original = { approvers: approvers ?? undefined, reason: reason ?? undefined };
    const ifExpired = expired(args, { ...original, ...options }, requestId);
    const statusOrReceiptId = readStatus(request, ifExpired);
    if (typeof statusOrReceiptId !== "string") return statusOrReceiptId;
    const approvals = (request.decisions ?? [])
      .filter(({ by }) => receipt?.approvedBy?.includes(by))
      .filter(({ voidedAt }) => !voidedAt)
      .map(({ by, comment }) => ({ by, comment }));
    const result = await attempt(first.tool, args, options, statusOrReceiptId, { requestId, approvals });
    if (result.status === "expired") return { ...ifExpired, requestId };
    // An earlier run can make `authorize` fail, for example by deleting the record. Report that run as `used`.
    return result.status === "unauthorized" && receipt?.state === "consumed"
      ? { status: "used", requestId, receiptId: statusOrReceiptId }
      : result;
  }

  /** The result for a finished request whose arguments were erased, so that it cannot be run or proposed again. */
  function resultOfErased(request: ApprovalRequest): GuardResult<Value> {
    const { id: requestId, receipt } = request;
    const erased = new CounterfoilError("CONFLICT", "This request's arguments were erased. Propose the action anew.");
    const ifExpired: Expired<Value> = { status: "expired", askAgain: () => Promise.reject(erased) };
    const statusOrReceiptId = readStatus(request, ifExpired);
    if (typeof statusOrReceiptId !== "string") return statusOrReceiptId;
    if (receipt?.state === "consumed") return { status: "used", requestId, receiptId: statusOrReceiptId };
    if (receipt?.state === "expired") return { ...ifExpired, requestId };
    const decision = receipt?.state === "revoked" ? "DENY_REVOKED" : "DENY_INVALIDATED";
    return { status: "denied", decision, requestId };
  }

  const isThisTool = async (tool: string, signal: AbortSignal | undefined): Promise<boolean> =>
    tool === registration.id || (await registration.equivalentIds(signal)).includes(tool);

  async function call(args: JsonObject, options: CallOptions): Promise<GuardResult<Value>> {
    checkWait(options);
    const request = await submit(args, options);
    if (request === undefined) return refuseProposal(args, options);
    if (typeof request?.id !== "string" || !(await isThisTool(request.tool, options.signal))) throw badReply();
    return waitAndRun(request, args, options);
  }

  /** Refuses a misspelt option of `resume` or `present`, whose options the server never sees. */
  function checkLocalOptions<Options extends WaitOptions>(options: Options, ...more: string[]): Options {
    const unknown = Object.keys(options).find((name) => !["actor", "approvers", "signal", ...more].includes(name));
    if (unknown) throw invalidInput(`There is no option "${unknown}" here.`);
    return options;
  }

  const methods: Pick<GuardedTool<Input, Value>, "register" | "propose" | "resume" | "present"> = {
    async register({ signal } = {}) {
      await registration.register(signal);
      return registration.id;
    },

    async propose(input, options = {}) {
      const args = await parser.parse(input);
      const request = await submit(args, options);
      if (request === undefined) return refuseProposal(args, options);
      const statusOrReceiptId = readStatus(request, expired(args, options, request.id));
      return typeof statusOrReceiptId === "string" ? { status: "approved", requestId: request.id } : statusOrReceiptId;
    },

    async resume(id, options = {}) {
      const { signal } = checkLocalOptions(options, "waitMs", "onPending");
      checkWait(options);
      const request = await withRetries(connection, () => requests.get.query({ id }, { signal }), { signal });
      if (typeof request?.id !== "string") throw badReply();
      if (request.actor !== (await actorOf(options)) || !(await isThisTool(request.tool, signal)))
        return { status: "denied", decision: "DENY_SCOPE", requestId: id };
      if (request.args === null) return resultOfErased(request);
      return waitAndRun(request, await parser.recheck(request.args as JsonObject), options);
    },

    async present(input, options = {}) {
      const { signal } = checkLocalOptions(options);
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
  const tool = async (input: Input, options: CallOptions = {}): Promise<GuardResult<Value>> =>
    call(await parser.parse(input), options);
  return Object.assign(tool, methods);
}
