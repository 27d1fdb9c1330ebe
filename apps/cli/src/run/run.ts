import { createGate, NothingHappened } from "@counterfoil/sdk";
import { describeAction, type Invocation } from "./action.ts";
import { findChange } from "./change.ts";
import { environmentFor, refuseApiKey, undoNpmRun } from "./environment.ts";
import { fromError, fromGuardResult, requireUtf8 } from "./errors.ts";
import { FileHasher } from "./hasher.ts";
import { readStdin } from "./stdin.ts";
import { type ExitStatus, exitWith, Supervisor } from "./supervisor.ts";
import { log, showWaiting } from "./terminal.ts";
import { toolFor } from "./tool.ts";
import { withdraw } from "./withdraw.ts";

interface RunOptions {
  file?: string[];
  pathOnly?: string[];
  readStdin?: true;
  env?: string[];
  secret?: string[];
  reason?: string;
  actor?: string;
  approver?: string[];
  requestTtl?: number;
  receiptTtl?: number;
  reportWithin?: number;
}

async function runGuarded(invocation: Invocation, options: RunOptions): Promise<ExitStatus> {
  const gate = createGate();
  const action = await describeAction(invocation, new FileHasher());
  const supervisor = new Supervisor();
  // A second hasher has an empty cache, so every file is read again after the approval.
  const hasher = new FileHasher();
  let requestId: string | undefined;
  let exitStatus: ExitStatus | undefined;
  let stopCountdown = (): void => {};

  const tool = gate.tool({
    ...toolFor(invocation.program, action),
    reportWithinSeconds: options.reportWithin,
    async authorize(_, approved) {
      stopCountdown();
      const change = requestId && (await findChange(approved, invocation, hasher));
      if (change) throw change;
      return true;
    },
    async run(approved) {
      // Files can change while `authorize` and the consume run. This last check rereads only modified files.
      const change = await findChange(approved, invocation, hasher);
      if (change) throw new NothingHappened(change.message, { cause: change });
      exitStatus = await supervisor.start(approved, invocation);
      // A command that fails may have done part of its work, so its outcome is unknown.
      if (typeof exitStatus === "string") throw new Error(`The command was ended by ${exitStatus}.`);
      if (exitStatus !== 0) throw new Error(`The command exited with code ${exitStatus}.`);
    },
  });

  try {
    const who = { actor: options.actor, approvers: options.approver };
    const { reason, requestTtl: requestTtlSeconds, receiptTtl: receiptTtlSeconds } = options;
    // A signal must not abort the proposal: without its reply, there would be no request id to withdraw.
    ({ requestId } = await tool.propose(action, { ...who, reason, requestTtlSeconds, receiptTtlSeconds }));
    const result = await tool.resume(requestId as string, {
      ...who,
      signal: supervisor.interrupted,
      onPending(request) {
        stopCountdown = showWaiting(request);
      },
    });
    if (result.status !== "ran") throw fromGuardResult(result);
    if (!result.reported) log("The command succeeded, but that could not be reported. Its outcome will be unknown.");
    return 0;
  } catch (error) {
    stopCountdown();
    if (exitStatus !== undefined) {
      log(`${(error as Error).message} It may have had an effect, so its outcome is unknown.`);
      return exitStatus;
    }
    if (requestId) await withdraw(gate.client, requestId, error);
    if (!supervisor.interrupted.aborted) throw error;
    log("Interrupted. Nothing was run.");
    return supervisor.interrupted.reason;
  }
}

export async function run(words: string[], options: RunOptions): Promise<never> {
  try {
    undoNpmRun();
    for (const word of words) refuseApiKey(word, "An argument");
    refuseApiKey(options.reason ?? "", "The reason");
    const [program = "", ...args] = words.map((word) => requireUtf8(word));
    const { file: addedFiles = [], pathOnly = [] } = options;
    const environment = environmentFor(options);
    const stdin = options.readStdin ? await readStdin() : 0;
    const invocation = { program, args, addedFiles, pathOnly, environment, stdin };
    return exitWith(await runGuarded(invocation, options));
  } catch (error) {
    const { message, exitCode } = fromError(error);
    log(message);
    log("Nothing was run.");
    return exitWith(exitCode);
  }
}
