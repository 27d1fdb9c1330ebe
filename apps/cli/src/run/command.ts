import { type Command, InvalidArgumentError } from "commander";
import { exitCodes } from "./errors.ts";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function parseSeconds(value: string): number {
  if (!/^0*[1-9]\d*$/.test(value.trim())) throw new InvalidArgumentError("Give whole seconds, such as 600.");
  return Number(value);
}

export function addRunCommand(program: Command): void {
  program
    .enablePositionalOptions()
    .command("run")
    .description("run one command, once it has been approved")
    .usage("[options] -- <command...>")
    .argument("<command...>", "the program and its arguments; no shell reads them")
    .passThroughOptions()
    .option("--file <path>", "also check this file, or all that is in this directory (repeatable)", collect)
    .option("--path-only <directory>", "do not check what is in this directory of the arguments (repeatable)", collect)
    .option("--read-stdin", "read standard input to its end first, and check it like a file")
    .option("--env <name[=value]>", "pass on this variable (repeatable)", collect)
    .option("--secret <name>", "pass on this variable, and show only its name (repeatable)", collect)
    .option("--reason <text>", "why, for the approver")
    .option("--actor <actor>", "on whose behalf it runs (default: the key's name)")
    .option("--approver <address>", "narrow who may decide (repeatable)", collect)
    .option("--request-ttl <seconds>", "how long to wait for a decision (default: 24 hours)", parseSeconds)
    .option("--receipt-ttl <seconds>", "how long the approval lasts (default: 5 minutes)", parseSeconds)
    .option(
      "--report-within <seconds>",
      "when a command still running counts as unknown (default: 15 minutes)",
      parseSeconds,
    )
    .addHelpText("after", "\nIt reads COUNTERFOIL_URL and COUNTERFOIL_KEY. Exit codes are in docs/commands.md.")
    .exitOverride(({ exitCode }) => process.exit(exitCode && exitCodes.input))
    .action(async (words, options) => (await import("./run.ts")).run(words, options));
}
