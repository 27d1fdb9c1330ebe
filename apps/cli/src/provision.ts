/** The operator's commands. They work on the database directly, whether or not a server is running. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { hashPassword } from "@counterfoil/api/identity/password";
import * as field from "@counterfoil/core/fields";
import type { Database } from "@counterfoil/db/database";
import { createKey } from "@counterfoil/db/keys/create";
import { createTenant } from "@counterfoil/db/people/create-tenant";
import { createUser } from "@counterfoil/db/people/create-user";
import { z } from "zod";
import { withDatabase } from "./open-database.ts";
import { readSettings } from "./settings.ts";

/** What each field is called on the command line, where that is not `--<field>`. */
const LABELS: Record<string, string> = {
  slug: "SLUG",
  password: "The password",
  roles: "--role",
  actors: "--actor",
  tools: "--tool",
  abilities: "--can",
};

function parse<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw field.toRefusal(parsed.error, ([name = ""]) => LABELS[name] ?? `--${name}`);
  return parsed.data;
}

/** For a command that needs a tenant: a mistyped data directory must not become a new database. */
function run(work: (db: Database) => Promise<void>): Promise<void> {
  const settings = readSettings(process.env);
  if (!settings.databaseUrl && !existsSync(join(settings.dataDir, "postgres"))) {
    throw new Error(
      `There is no Counterfoil data in ${settings.dataDir}. Check COUNTERFOIL_DATA_DIR or DATABASE_URL, or begin with: counterfoil tenant create`,
    );
  }
  return withDatabase(settings, "command", work);
}

/** A list may be given with commas, as in the console, or with spaces. */
function toList(values: string[] | undefined): string[] | undefined {
  return values?.flatMap((value) => value.split(",")).filter((value) => value.trim());
}

export function tenantCreate(typed: string): Promise<void> {
  const { slug } = parse(z.object({ slug: field.slug }), { slug: typed });
  return withDatabase(readSettings(process.env), "command", async (db) => {
    await createTenant(db, slug);
    console.log(`Created the tenant ${slug}.`);
  });
}

export async function userCreate({
  tenant,
  email,
  role,
}: {
  tenant: string;
  email: string;
  role: string[];
}): Promise<void> {
  if (process.stdin.isTTY)
    throw new Error(
      'Pipe the password in, so that it is not shown: read -rs P; echo "$P" | counterfoil user create ...',
    );
  // A line end is the shell's or the editor's. Spaces are the user's.
  const typed = (await text(process.stdin)).replace(/[\r\n]+$/, "");
  if (/[\r\n\0\ufffd]/.test(typed)) throw new Error("The password must be one line of UTF-8 text.");
  const { password, ...user } = parse(field.newUser.extend({ tenant: field.slug }), {
    tenant,
    email,
    roles: toList(role),
    password: typed,
  });
  await run(async (db) => {
    await createUser(db, { ...user, passwordHash: await hashPassword(password) });
    console.log(`Created ${user.email} in ${user.tenant}, as ${user.roles.join(", ")}.`);
  });
}

export function keyCreate(options: {
  tenant: string;
  name: string;
  actor?: string[];
  tool?: string[];
  can?: string[];
  json?: true;
}): Promise<void> {
  const typed = {
    tenant: options.tenant,
    name: options.name,
    actors: toList(options.actor),
    tools: toList(options.tool),
    abilities: toList(options.can),
  };
  const { tenant, ...wanted } = parse(field.newKey.extend({ tenant: field.slug }), typed);
  return run(async (db) => {
    const created = await createKey(db, { kind: "operator", tenant }, wanted);
    if (!options.json) console.error(`Created the key "${created.name}". Copy it now: it is not shown again.`);
    console.log(options.json ? JSON.stringify(created) : created.key);
  });
}
