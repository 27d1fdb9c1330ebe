import { commandToolName } from "@counterfoil/core/policy";
import type { ToolOptions } from "@counterfoil/sdk";
import { z } from "zod";

const sha256 = z.string().meta({ title: "SHA-256" });
const path = z.string().meta({ title: "Resolves to" });
const aliases = z.array(z.string()).optional().meta({ title: "Reached through" });

const namedFile = z.strictObject({
  name: z.string().meta({ title: "Named as" }),
  aliases,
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
  directoryAliases: aliases.meta({ title: "Directory reached through" }),
  executable: z
    .strictObject({ found: z.string().meta({ title: "Found at" }), aliases, path, sha256 })
    .meta({ title: "Executable" }),
  arguments: z.array(z.string()).meta({ title: "Arguments" }),
  files: z.array(namedFile).meta({
    title: "Files",
    description: "Checked again before the start. Where there is no SHA-256, the contents are not checked.",
  }),
  pathOnly: z.array(z.string()).optional().meta({
    title: "Directories held only by path",
    description: "What is in them can change before the start, and is not part of this approval.",
  }),
  stdin: z.enum(["none", "terminal", "pipe", "device", "file"]).meta({
    title: "Standard input",
    description: "A file is checked, under Files. What comes from anything else is not part of this approval.",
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

/** What the approval does not cover goes in the headline, which is all that a list or a message shows. */
function headlineFor({ stdin, files, pathOnly }: Action): string {
  const isUnseen = (stdin !== "none" && stdin !== "file") || files.some(({ kind }) => kind === "pipe");
  const gaps = [isUnseen && "input that you cannot see", pathOnly && "a directory whose contents are not checked"];
  return ["Run {command} on {host}", gaps.filter(Boolean).join(" and ")].filter(Boolean).join(", with ");
}

export function toolFor(program: string, action: Action): ToolOptions<Action, Action> {
  return {
    name: commandToolName(program),
    description: "Runs one command, once.",
    input,
    display: { headline: headlineFor(action), fields: { command: { format: "code" } } },
  };
}
