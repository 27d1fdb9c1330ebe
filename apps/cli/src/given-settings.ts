import { closest } from "fastest-levenshtein";

const PREFIX = /^COUNTERFOIL_/i;
/** The clients', and those of the project's own tests. */
const NOT_THE_SERVERS = /^COUNTERFOIL_(URL|KEY|CORPUS|NODE_24|TEST_\w+)$/;
/** Kubernetes sets such variables in every pod, for each service whose name begins with ours. */
const isServiceLink = (name: string, value: string): boolean =>
  /_SERVICE_(HOST|PORT)(_|$)|_PORT_\d+_(TCP|UDP)/.test(name) || (name.endsWith("_PORT") && value.startsWith("tcp://"));

/** The variables that have a value, trimmed. A misspelt one is refused, or its default would stay in force unnoticed. */
export function givenSettings(env: NodeJS.ProcessEnv, known: string[]): [name: string, value: string][] {
  const given = Object.entries(env)
    .map(([name, value = ""]): [string, string] => [name, value.trim()])
    .filter(([name, value]) => value && !isServiceLink(name, value));
  const [stray] =
    given.find(([name]) => PREFIX.test(name) && !known.includes(name) && !NOT_THE_SERVERS.test(name)) ?? [];
  if (!stray) return given;
  const stems = known.map((name) => name.replace(PREFIX, ""));
  const meant = known[stems.indexOf(closest(stray.replace(PREFIX, "").toUpperCase(), stems))];
  throw new Error(`${stray}: is not a setting. The nearest is ${meant}. Rename it, or unset it.`);
}
