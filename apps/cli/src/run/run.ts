import { createGate, NothingHappened } from "@counterfoil/sdk";
import { describeAction, type Invocation } from "./action.ts";
import { findChange } from "./change.ts";
import type { RunOptions } from "./command.ts";
import { Digests } from "./digests.ts";
import { environmentFor, leaveCheckout, refuseOurKey } from "./environment.ts";
import { exact } from "./exact.ts";
import { stopForError, stopForResult } from "./refusals.ts";
import { readStdin } from "./stdin.ts";
import { type Ending, endAs, Supervisor } from "./supervisor.ts";
import { say, showWaiting } from "./terminal.ts";
import { toolFor } from "./tool.ts";
import { withdraw } from "./withdraw.ts";

async function runGuarded(invocation: Invocation, options: RunOptions): Promise<Ending> {
  const gate = createGate();
  const action = await describeAction(invocation, new Digests());
  const supervisor = new Supervisor();
  // Not the proposal's, so that every file is read afresh after the approval.
  const digests = new Digests();
  let requestId: string | undefined;
  let ending: Ending | undefined;
  let endWaiting = (): void => {};

  const tool = gate.tool({
    ...toolFor(invocation.program, action),
    reportWithinSeconds: options.reportWithin,
    async authorize(_, approved) {
      endWaiting();
      const change = requestId && (await findChange(approved, invocation, digests));
      if (change) throw change;
      return true;
    },
    async run(approved) {
      // Reading large files and consuming both take time. This look is quick, as it reads only what was touched.
      const change = await findChange(approved, invocation, digests);
      if (change) throw new NothingHappened(change.message, { cause: change });
      ending = await supervisor.start(approved, invocation);
      // A command that fails may have done part of its work, so its outcome is unknown.
      if (typeof ending === "string") throw new Error(`The command was ended by ${ending}.`);
      if (ending !== 0) throw new Error(`The command exited with code ${ending}.`);
    },
  });

  try {
    const who = { actor: options.actor, approvers: options.approver };
    const { reason, requestTtl: requestTtlSeconds, receiptTtl: receiptTtlSeconds } = options;
    // Not aborted by a signal: without the reply, there would be no id to withdraw.
    ({ requestId } = await tool.propose(action, { ...who, reason, requestTtlSeconds, receiptTtlSeconds }));
    const result = await tool.resume(requestId as string, {
      ...who,
      signal: supervisor.interrupted,
      onPending(request) {
        endWaiting = showWaiting(request);
      },
    });
    if (result.status !== "ran") throw stopForResult(result);
    if (!result.reported) say("The command succeeded, but that could not be reported. Its outcome will be unknown.");
    return 0;
  } catch (error) {
    endWaiting();
    if (ending !== undefined) {
      say(`${(error as Error).message} It may have had an effect, so its outcome is unknown.`);
      return ending;
    }
    if (requestId) await withdraw(gate.client, requestId, error);
    if (!supervisor.interrupted.aborted) throw error;
    say("Interrupted. Nothing was run.");
    return supervisor.interrupted.reason;
  }
}

export async function run(words: string[], options: RunOptions): Promise<never> {
  try {
    leaveCheckout();
    for (const word of words) refuseOurKey(word, "An argument");
    refuseOurKey(options.reason ?? "", "The reason");
    const [program = "", ...args] = words.map((word) => exact(word));
    const { file: addedFiles = [], pathOnly = [] } = options;
    const environment = environmentFor(options);
    const stdin = options.readStdin ? await readStdin() : 0;
    const invocation = { program, args, addedFiles, pathOnly, environment, stdin };
    return endAs(await runGuarded(invocation, options));
  } catch (error) {
    const { message, exitCode } = stopForError(error);
    say(message);
    say("Nothing was run.");
    return endAs(exitCode);
  }
}
