#!/usr/bin/env node
import { toLine } from "@counterfoil/core/text";
import { Command, InvalidArgumentError } from "commander";
import { addAuditCommands } from "./audit/command.ts";
import { addRunCommand } from "./run/command.ts";
import { explainFileError } from "./typed-path.ts";

// Each command loads its own code, so that --help answers at once.
const people = (): Promise<typeof import("./commands/people.ts")> => import("./commands/people.ts");
const keys = (): Promise<typeof import("./commands/keys.ts")> => import("./commands/keys.ts");
const policies = (): Promise<typeof import("./commands/policy.ts")> => import("./commands/policy.ts");
const erasure = (): Promise<typeof import("./commands/erasure.ts")> => import("./commands/erasure.ts");
const freezes = (): Promise<typeof import("./commands/freezes.ts")> => import("./commands/freezes.ts");
const destinations = (): Promise<typeof import("./commands/destinations.ts")> => import("./commands/destinations.ts");
const databases = (): Promise<typeof import("./commands/database.ts")> => import("./commands/database.ts");

function inTenant(parent: Command, usage: string, description: string): Command {
  return parent.command(usage).description(description).requiredOption("--tenant <slug>", "the organisation");
}

/** Refuses a repeated option, where Commander would silently keep the last value. */
function once(value: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError("Give it once, and run the command again for another.");
  return value;
}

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
  COUNTERFOIL_SECRET           signs sessions and encrypts destinations; replicas must share it
  COUNTERFOIL_LOG_SECRET       signs the audit log; default COUNTERFOIL_SECRET
  COUNTERFOIL_TRUSTED_PROXIES  addresses whose X-Forwarded-For is believed
  COUNTERFOIL_OIDC_*           single sign-on; see docs/people.md
  COUNTERFOIL_SMTP_URL         with COUNTERFOIL_MAIL_FROM, for notifications and password reset links
  COUNTERFOIL_WEBHOOK_NETWORKS private addresses or ranges that webhooks may reach
  COUNTERFOIL_METRICS_PORT     serve Prometheus metrics there, on COUNTERFOIL_METRICS_HOST (127.0.0.1)
  COUNTERFOIL_LOG_LEVEL        error, warn (the default), or info, which logs each call
  COUNTERFOIL_DRAIN_SECONDS    at a stop, how long to go on answering while not ready; default 0`,
  )
  .action(async () => (await import("./serve.ts")).serve());

program
  .command("doctor")
  .description("check the settings, the database and the server, and say what to put right")
  .action(async () => (await import("./doctor/doctor.ts")).doctor());
program
  .command("backup <file>")
  .description("save the data and the generated secret to a new file; servers may be running")
  .action(async (file) => (await import("./backup/backup.ts")).backup(file));
program
  .command("restore <file>")
  .description("load a backup into a new data directory, or the empty database at DATABASE_URL")
  .action(async (file) => (await import("./backup/restore.ts")).restore(file));

addRunCommand(program);

program
  .command("mcp")
  .description("stand in front of an MCP server, so that its tool calls need approval")
  .usage("--name <name> [options] -- <server...>")
  .argument("<server...>", "the command that starts it, or its Streamable HTTP URL")
  .requiredOption("--name <name>", "what its tools' names begin with in the console and in policy", once)
  .option("--actor <actor>", "on whose behalf the calls run (default: the key's name)", once)
  .option(
    "--wait <seconds>",
    "how long a call waits for a decision before it answers pending (default: 3, or 45 if the host shows progress)",
    once,
  )
  .option("--header <name=VARIABLE...>", "for a URL: a header, and the environment variable that holds its value")
  .addHelpText("after", "\nIt reads COUNTERFOIL_URL and COUNTERFOIL_KEY. See docs/mcp.md.")
  .action(async (server, options) => (await import("./mcp/serve.ts")).serveGateway(server, options));

program
  .command("tenant")
  .description("manage organisations")
  .command("create")
  .description("create an organisation")
  .argument("<slug>", "its permanent name, such as acme-corp")
  .action(async (slug) => (await people()).tenantCreate(slug));

const user = program.command("user").description("manage people");
const forUser = (name: string, description: string): Command =>
  inTenant(user, name, description).requiredOption("--email <address>", "the address they sign in with");
const ROLES = ["--role <role...>", "approver, auditor or admin; none implies another"] as const;
const GROUPS = ["--group <group...>", "groups that policy can name"] as const;

forUser("create", "add a person, with a password")
  .requiredOption(...ROLES)
  .option(...GROUPS)
  .requiredOption("--password-stdin", "read the password from standard input")
  .action(async (options) => (await people()).userCreate(options));
forUser("invite", "print a link with which a person can join")
  .requiredOption(...ROLES)
  .option(...GROUPS)
  .action(async (options) => (await people()).userInvite(options));
forUser("update", "replace a person's roles or groups; '' gives none")
  .option(...ROLES)
  .option(...GROUPS)
  .action(async (options) => (await people()).userUpdate(options));
forUser("deactivate", "end a person's access, and their approvals that are not yet used").action(async (options) =>
  (await people()).userUpdate(options, false),
);
forUser("reactivate", "give that access back").action(async (options) => (await people()).userUpdate(options, true));
forUser("reset-passkeys", "remove a person's passkeys, so that they can add a new one").action(async (options) =>
  (await people()).userResetPasskeys(options),
);
user
  .command("reset-password")
  .description("print a link with which a person can choose a new password")
  .requiredOption("--email <address>", "the address they sign in with")
  .action(async (options) => (await people()).userResetPassword(options));
inTenant(user, "list", "list the members").action(async (options) => (await people()).userList(options));

const key = program.command("key").description("manage API keys");
const EXPIRY = ["--expires-in-days <days>", "when it stops working", Number] as const;
const AS_JSON = ["--json", 'print {"key": ...} with its id and grant'] as const;

inTenant(key, "create", "create an API key, and print it once")
  .requiredOption("--name <name>", "the service that will hold it")
  .option("--actor <glob...>", "on whose behalf it may act (default: its own name)")
  .option("--tool <glob...>", "the tools it may use (default: all)")
  .option("--can <ability...>", "register, propose or consume (default: all)")
  .option(...EXPIRY)
  .option("--calls-per-minute <count>", "its rate limit on each server", Number)
  .option("--max-pending <count>", "how many of its requests may wait at once", Number)
  .option(...AS_JSON)
  .action(async (options) => (await keys()).keyCreate(options));
inTenant(key, "rotate <id>", "replace a key with a new one that has the same grant")
  .option("--overlap-hours <hours>", "how long the old one goes on working (default: 24)", Number)
  .option(...EXPIRY)
  .option(...AS_JSON)
  .action(async (id, options) => (await keys()).keyRotate(id, options));
inTenant(key, "revoke <id>", "end a key at once").action(async (id, options) => (await keys()).keyRevoke(id, options));
inTenant(key, "list", "list the keys").action(async (options) => (await keys()).keyList(options));

const policy = program.command("policy").description("keep the policy in a file");
inTenant(policy, "export", "print the policy that is in force").action(async (options) =>
  (await policies()).policyExport(options),
);
inTenant(policy, "apply <file>", "put a YAML policy in force")
  .option("--dry-run", "only check it, and show which recent requests it would treat differently")
  .action(async (file, options) => (await policies()).policyApply(file, options));

inTenant(program, "erase <id>", "erase a finished request's arguments and comments, by its id or its receipt's").action(
  async (id, options) => (await erasure()).erase(id, options),
);
const retention = program
  .command("retention")
  .description("how long finished requests keep their arguments and comments");
inTenant(retention, "show", "print the retention period").action(async (options) =>
  (await erasure()).retentionShow(options),
);
inTenant(retention, "set", "erase every request, past ones too, this long after it has finished")
  .requiredOption("--days <days>", "from 1 to 36500")
  .action(async (options) => (await erasure()).retentionSet(options));
inTenant(retention, "clear", "keep everything from now on").action(async (options) =>
  (await erasure()).retentionClear(options),
);

const freeze = program.command("freeze").description("the emergency stop");
inTenant(freeze, "create", "deny every consume in the tenant, or those of one tool or actor")
  .option("--tool <glob>", "only this tool", once)
  .option("--actor <glob>", "only this actor", once)
  .option("--comment <text>", "why")
  .action(async (options) => (await freezes()).freezeCreate(options));
inTenant(freeze, "lift <id>", "end a freeze").action(async (id, options) => (await freezes()).freezeLift(id, options));
inTenant(freeze, "list", "list the freezes in force").action(async (options) => (await freezes()).freezeList(options));

const destination = program.command("destination").description("send events to a webhook or to Slack");
inTenant(destination, "create", "add a destination, and print a webhook's signing secret once")
  .requiredOption("--kind <kind>", "webhook or slack")
  .requiredOption("--name <name>", "what to call it")
  .requiredOption("--url <url>", "where to post", once)
  .option("--event <type...>", "such as request.approved (default: all for a webhook, what needs a person for Slack)")
  .action(async (options) => (await destinations()).destinationCreate(options));
inTenant(destination, "remove <id>", "stop sending to a destination, and erase its secrets").action(
  async (id, options) => (await destinations()).destinationRemove(id, options),
);
inTenant(destination, "list", "list the destinations").action(async (options) =>
  (await destinations()).destinationList(options),
);

inTenant(
  program.command("clock").description("recover from a wrong clock"),
  "accept",
  "reopen a tenant whose log has times in the future",
).action(async (options) => (await import("./commands/clock.ts")).clockAccept(options));

addAuditCommands(program, inTenant);

const database = program.command("database").description("share the database with an application");
database
  .command("grant <role>")
  .description("let an application's role consume receipts in its own transactions")
  .action(async (role) => (await databases()).databaseGrant(role));
database
  .command("url")
  .description("print the database's URL, password included; the built-in one's holds while it is served")
  .action(async () => (await databases()).databaseUrl());

try {
  await program.parseAsync();
} catch (error) {
  const { describeFault } = await import("@counterfoil/db/postgres");
  const message = (explainFileError(error) ?? describeFault(error).message).replace(/\s*\n\s*/g, " ");
  console.error(`counterfoil: ${toLine(message.trim())}`);
  process.exitCode = 1;
}
