import { closest } from "fastest-levenshtein";

const PREFIX = /^COUNTERFOIL_/i;
/** These are read by clients or by the project's tests, so they are not misspelt settings. */
const NON_SERVER_VARIABLES = /^COUNTERFOIL_(URL|KEY|CORPUS|TEST_\w+)$/;
/** Kubernetes sets such variables in every pod, for each service whose name begins with ours. */
const isServiceLink = (name: string, value: string): boolean =>
  /_SERVICE_(HOST|PORT)(_|$)|_PORT_\d+_(TCP|UDP)/.test(name) || (name.endsWith("_PORT") && value.startsWith("tcp://"));

/** The variables that have a value, trimmed. A misspelt one is refused, or its default would stay in force unnoticed. */
export function givenSettings(env: NodeJS.ProcessEnv, known: string[]): [name: string, value: string][] {
  const given = Object.entries(env)
    .map(([name, value = ""]): [string, string] => [name, value.trim()])
    .filter(([name, value]) => value && !isServiceLink(name, value));
  const [unknown] =
    given.find(([name]) => PREFIX.test(name) && !known.includes(name) && !NON_SERVER_VARIABLES.test(name)) ?? [];
  if (!unknown) return given;
  const stems = known.map((name) => name.replace(PREFIX, ""));
  const nearest = known[stems.indexOf(closest(unknown.replace(PREFIX, "").toUpperCase(), stems))];
  throw new Error(`${unknown}: is not a setting. The nearest is ${nearest}. Rename it, or unset it.`);
}
