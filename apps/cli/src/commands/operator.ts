/** The operator's commands work on the database directly, whether or not a server is running. */
import { field } from "@counterfoil/core/gate";
import { toLine } from "@counterfoil/core/text";
import type { OpenStore } from "@counterfoil/db";
import { requireTenant } from "@counterfoil/db/access";
import type { Operator, Store } from "@counterfoil/db/gate";
import { z } from "zod";
import { withDatabase } from "../open-database.ts";
import { readSettings, requireData } from "../settings.ts";

/** What each field is called on the command line, where that is not its own name. */
const LABELS: Record<string, string> = {
  slug: "SLUG",
  id: "ID",
  password: "The password",
  roles: "--role",
  groups: "--group",
  actors: "--actor",
  events: "--event",
  tools: "--tool",
  abilities: "--can",
};

export function parse<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw field.toRefusal(
    parsed.error,
    ([name = ""]) => LABELS[name] ?? `--${String(name).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
  );
}

/** A list may be given with commas, as in the console, or with spaces. An empty string is an empty list. */
export function toList(values: string[] | undefined): string[] | undefined {
  return values?.flatMap((value) => value.split(",")).filter((value) => value.trim());
}

export function withData(work: (store: OpenStore, publicUrl: string) => Promise<void>): Promise<void> {
  const settings = requireData(readSettings(process.env));
  return withDatabase(settings, "command", (store) => work(store, settings.publicUrl));
}

export interface InTenant {
  tenant: string;
}

export function inTenant(
  options: InTenant,
  work: (store: Store, by: Operator, publicUrl: string) => Promise<void>,
): Promise<void> {
  const { tenant } = parse(z.object({ tenant: field.slug }), options);
  return withData(async (store, publicUrl) => {
    await requireTenant(store, tenant);
    await work(store, { kind: "operator", tenant }, publicUrl);
  });
}

/** One line for each row, with tabs between. A cell is never more than text to the terminal. */
export function printRows(rows: string[][]): void {
  for (const row of rows) console.log(row.map((cell) => toLine(cell) || "-").join("\t"));
}
