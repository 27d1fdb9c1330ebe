import { delimiter } from "node:path";
import { isSecretVariable, quote, withholdCredentials } from "@counterfoil/core/text";
import { Refusal, requireUtf8 } from "./errors.ts";

export interface Environment {
  minimal: Record<string, string>;
  /** The `--env` variables are separate, so that the approver notices them and a rule can forbid them. */
  named: Record<string, string>;
  secret: Record<string, string>;
}

const MINIMAL = ["PATH", "HOME", "USER", "LOGNAME", "LANG", "LC_ALL", "LC_CTYPE", "TERM", "TZ", "TMPDIR"];
const LOADS_CODE = /^(LD_.*|DYLD_.*|BASH_ENV|ENV|NODE_OPTIONS|NODE_PATH|PYTHONPATH|PERL5OPT|PERL5LIB|RUBYOPT)$/;

/**
 * `npm run cli` changes directory to the checkout and puts its tools first on the PATH. This undoes both. Other npm
 * scripts set INIT_CWD too, but their commands should run in the script's directory.
 */
export function undoNpmRun(): void {
  const { npm_package_name, npm_lifecycle_event, INIT_CWD, PATH = "" } = process.env;
  if (npm_package_name !== "counterfoil" || npm_lifecycle_event !== "cli" || !INIT_CWD) return;
  process.chdir(INIT_CWD);
  const folders = PATH.split(delimiter);
  process.env.PATH = folders.slice(folders.findIndex((folder) => folder.endsWith("node-gyp-bin")) + 1).join(delimiter);
}

export function refuseApiKey(text: string, what: string): void {
  const key = process.env.COUNTERFOIL_KEY?.trim();
  if (key && text.includes(key))
    throw new Refusal("input", `${what} holds Counterfoil's key, which a command never gets.`);
}

function parseVariable(given: string): [name: string, value: string] {
  const [first = "", ...rest] = given.split("=");
  const name = first.trim();
  if (!/^[A-Za-z_]\w*$/.test(name))
    throw new Refusal("input", `${quote(name)} is not a variable's name. Give one name to each --env or --secret.`);
  const value = rest.length > 0 ? rest.join("=") : process.env[name];
  if (typeof value !== "string") throw new Refusal("input", `The variable ${name} is not set. Export it first.`);
  refuseApiKey(value, name);
  return [name, requireUtf8(value, name)];
}

/** The command's whole environment. Requests are stored for good, so anything like a secret is treated as one. */
export function environmentFor({ env = [], secret = [] }: { env?: string[]; secret?: string[] }): Environment {
  const secrets = new Map(secret.map(parseVariable));
  const mustShow = (name: string): boolean => MINIMAL.includes(name) || LOADS_CODE.test(name);
  const hidden = [...secrets.keys()].find(mustShow);
  if (hidden) throw new Refusal("input", `${hidden} changes what runs, so the approver must see it. Use --env.`);

  const named = new Map(env.map(parseVariable));
  for (const [name, value] of named) {
    const holdsCredential = withholdCredentials(value) !== value;
    if (holdsCredential && mustShow(name))
      throw new Refusal(
        "input",
        `${name} changes what runs, so the approver must see it. Take the credential out of it.`,
      );
    if (holdsCredential || secrets.has(name) || (isSecretVariable(name) && !mustShow(name))) {
      secrets.set(name, value);
      named.delete(name);
    }
  }
  const minimal = MINIMAL.filter((name) => name in process.env && !named.has(name)).map(parseVariable);
  return {
    minimal: Object.fromEntries(minimal),
    named: Object.fromEntries(named),
    secret: Object.fromEntries(secrets),
  };
}
