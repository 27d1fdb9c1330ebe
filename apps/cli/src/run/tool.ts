import { basename } from "node:path";
import type { ToolOptions } from "@counterfoil/sdk";
import { z } from "zod";

const sha256 = z.string().meta({ title: "SHA-256" });
const path = z.string().meta({ title: "Resolves to" });

const namedFile = z.strictObject({
  name: z.string().meta({ title: "Named as" }),
  path,
  kind: z.enum(["file", "directory", "pipe", "device", "broken link", "absent"]).meta({ title: "Kind" }),
  bytes: z.number().optional().meta({ title: "Size" }),
  sha256: sha256.optional(),
});

const input = z.strictObject({
  command: z.string().meta({ title: "Command", description: "Quoted for reading. No shell is used." }),
  host: z.string().meta({ title: "Host" }),
  user: z.string().meta({ title: "As user" }),
  directory: z.string().meta({ title: "In directory" }),
  executable: z
    .strictObject({ found: z.string().meta({ title: "Found at" }), path, sha256 })
    .meta({ title: "Executable" }),
  arguments: z.array(z.string()).meta({ title: "Arguments" }),
  files: z.array(namedFile).meta({
    title: "Files",
    description: "Checked again before the start. Where there is no SHA-256, the contents are not checked.",
  }),
  stdin: z.enum(["none", "terminal", "pipe", "file"]).meta({
    title: "Standard input",
    description: "What the command reads from it is not part of this approval.",
  }),
  variables: z.record(z.string(), z.string()).meta({ title: "Added variables" }),
  secrets: z.array(z.string()).meta({
    title: "Secret variables",
    description: "The command gets these too. Their values are not part of this approval.",
  }),
  environment: z.record(z.string(), z.string()).meta({ title: "Basic environment" }),
});

export type NamedFile = z.infer<typeof namedFile>;
export type Action = z.infer<typeof input>;

/** A tool for each program, so that rules, keys and freezes can tell them apart by a glob. */
export function toolFor(program: string): ToolOptions<Action, Action> {
  const name = basename(program).replace(/[^\w.-]/g, "_");
  return {
    name: `command.${name.slice(0, 64)}`,
    description: "Runs one command, once.",
    input,
    display: { headline: "Run {command} on {host}", fields: { command: { format: "code" } } },
  };
}
