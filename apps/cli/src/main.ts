#!/usr/bin/env node
import { toLine } from "@counterfoil/core/visible";
import { Command } from "commander";

// Each command loads its own code, so that --help answers at once.
const provision = (): Promise<typeof import("./provision.ts")> => import("./provision.ts");

const program = new Command("counterfoil").description(
  "An approval gate for AI agents' tool calls and other risky actions.",
);

program
  .command("serve")
  .description("serve the API and the console")
  .addHelpText(
    "after",
    `
Settings, from the environment:
  PORT                         default 4400
  COUNTERFOIL_HOST             the address to listen on; default 127.0.0.1
  COUNTERFOIL_PUBLIC_URL       where people open the console; default http://localhost:PORT
  COUNTERFOIL_DATA_DIR         holds the built-in PostgreSQL and the generated secret
  DATABASE_URL                 use this PostgreSQL instead of the built-in one
  COUNTERFOIL_SECRET           signs sessions; replicas must share it
  COUNTERFOIL_TRUSTED_PROXIES  addresses whose X-Forwarded-For is believed`,
  )
  .action(async () => (await import("./serve.ts")).serve());

program
  .command("tenant")
  .description("manage organisations")
  .command("create")
  .description("create an organisation")
  .argument("<slug>", "its permanent name, such as acme-corp")
  .action(async (slug) => (await provision()).tenantCreate(slug));

program
  .command("user")
  .description("manage people")
  .command("create")
  .description("create a person's account")
  .requiredOption("--tenant <slug>", "their organisation")
  .requiredOption("--email <address>", "the address they sign in with")
  .requiredOption("--role <role...>", "approver, auditor or admin; none implies another")
  .requiredOption("--password-stdin", "read the password from standard input")
  .action(async (options) => (await provision()).userCreate(options));

program
  .command("key")
  .description("manage API keys")
  .command("create")
  .description("create an API key, and print it once")
  .requiredOption("--tenant <slug>", "its organisation")
  .requiredOption("--name <name>", "the service that will hold it")
  .option("--actor <glob...>", "on whose behalf it may act (default: its own name)")
  .option("--tool <glob...>", "the tools it may use (default: all)")
  .option("--can <ability...>", "register, propose or consume (default: all)")
  .option("--json", 'print {"key": ...} with its id and grant')
  .action(async (options) => (await provision()).keyCreate(options));

try {
  await program.parseAsync();
} catch (error) {
  const { describeFault } = await import("@counterfoil/db/faults");
  console.error(
    `counterfoil: ${toLine(
      describeFault(error)
        .message.trim()
        .replace(/\s*\n\s*/g, " "),
    )}`,
  );
  process.exitCode = 1;
}
