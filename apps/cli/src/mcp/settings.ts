import { field } from "@counterfoil/core/gate";
import { commandWire, httpWire, type RelayOptions } from "@counterfoil/mcp";

export interface Flags {
  name: string;
  actor?: string;
  wait?: string;
  header?: string[];
}

/** How to reach the real MCP server. `failure` describes a failed connection to the user. */
type Target = RelayOptions["upstream"] & { failure: string };
type Settings = Pick<RelayOptions, "name" | "actor" | "waitMs"> & { target: Target };

function parseHeader(flag: string, env: Record<string, string>): [string, string] {
  const [, name, variable] = /^\s*([\w-]+)\s*=\s*(\w+)\s*$/.exec(flag) ?? [];
  if (!name || !variable)
    throw new Error("--header takes a name and an environment variable, such as Authorization=FILES_TOKEN.");
  const value = env[variable]?.trim();
  if (!value) throw new Error(`--header ${name}: its variable is not set, or is one of Counterfoil's own.`);
  if (/[^ -~]/.test(value)) throw new Error(`--header ${name}: its value must be one line of ASCII.`);
  return [name, value];
}

function parseTarget(server: string[], headerFlags: string[], key: string): Target {
  if (server.some((word) => word.includes(key)))
    throw new Error("The server's command holds Counterfoil's key, which the server must not see. Remove it.");
  // The server inherits every other variable, since a host's configuration has one `env` for both programs.
  const env = Object.fromEntries(
    Object.entries(process.env as Record<string, string>).filter(
      ([name, value]) => !/^COUNTERFOIL_/i.test(name) && !value.includes(key),
    ),
  );
  const [command = "", ...args] = server;
  if (!/^\s*https?:\/\//i.test(command)) {
    if (headerFlags.length > 0) throw new Error("--header is for a server that is given by its URL.");
    const failure = `The MCP server "${command}" did not start`;
    return { openWire: commandWire(command, args, env), secrets: [], failure };
  }
  if (args.length > 0 || !URL.canParse(command)) throw new Error("Give the server's URL, whole and by itself.");
  const url = new URL(command);
  if (url.username || url.password) throw new Error("Give the server's credentials with --header, not in its URL.");
  const headers = Object.fromEntries(headerFlags.map((flag) => parseHeader(flag, env)));
  return {
    openWire: httpWire(url, headers),
    secrets: Object.values(headers),
    failure: `The MCP server at ${url.origin} cannot be used`,
  };
}

export function readSettings(server: string[], flags: Flags): Settings {
  const name = flags.name.trim();
  // A dot in the name would let one gateway's tools pass for another's.
  if (!/^[\w-]{1,40}$/.test(name)) throw new Error("--name must be up to 40 letters, digits, _ and -, such as files.");
  const wait = flags.wait?.trim();
  if (wait !== undefined && !(/^\d+(\.\d+)?$/.test(wait) && Number(wait) <= 86_400))
    throw new Error("--wait must be a number of seconds, from 0 to 86400.");
  const actor = field.actor.optional().safeParse(flags.actor);
  if (!actor.success) throw new Error(`--actor: ${actor.error.issues[0]?.message}`);
  const key = (process.env.COUNTERFOIL_KEY ?? "").trim();
  const waitMs = wait === undefined ? undefined : Number(wait) * 1000;
  return { name, actor: actor.data, waitMs, target: parseTarget(server, flags.header ?? [], key) };
}
