import { delimiter } from "node:path";
import { isSecretVariable, quote, withholdCredentials } from "@counterfoil/core/text";
import type { RunOptions } from "./command.ts";
import { exact } from "./exact.ts";
import { Stop } from "./stop.ts";

export interface Environment {
  minimal: Record<string, string>;
  /** Kept apart, so that the approver notices them and a rule can ask that there be none. */
  named: Record<string, string>;
  secret: Record<string, string>;
}

const MINIMAL = ["PATH", "HOME", "USER", "LOGNAME", "LANG", "LC_ALL", "LC_CTYPE", "TERM", "TZ", "TMPDIR"];
const LOADS_CODE = /^(LD_.*|DYLD_.*|BASH_ENV|ENV|NODE_OPTIONS|NODE_PATH|PYTHONPATH|PERL5OPT|PERL5LIB|RUBYOPT)$/;

/**
 * `npm run cli` moves to the checkout, and puts its tools first on the PATH. This undoes both. Any
 * other npm script also sets INIT_CWD, but means its commands to run where it is.
 */
export function leaveCheckout(): void {
  const { npm_package_name, npm_lifecycle_event, INIT_CWD, PATH = "" } = process.env;
  if (npm_package_name !== "counterfoil" || npm_lifecycle_event !== "cli" || !INIT_CWD) return;
  process.chdir(INIT_CWD);
  const folders = PATH.split(delimiter);
  process.env.PATH = folders.slice(folders.findIndex((folder) => folder.endsWith("node-gyp-bin")) + 1).join(delimiter);
}

export function refuseOurKey(text: string, what: string): void {
  const key = process.env.COUNTERFOIL_KEY?.trim();
  if (key && text.includes(key))
    throw new Stop("input", `${what} holds Counterfoil's key, which a command never gets.`);
}

function variable(given: string): [name: string, value: string] {
  const [first = "", ...rest] = given.split("=");
  const name = first.trim();
  if (!/^[A-Za-z_]\w*$/.test(name))
    throw new Stop("input", `${quote(name)} is not a variable's name. Give one name to each --env or --secret.`);
  const value = rest.length > 0 ? rest.join("=") : process.env[name];
  if (typeof value !== "string") throw new Stop("input", `The variable ${name} is not set. Export it first.`);
  refuseOurKey(value, name);
  return [name, exact(value, name)];
}

/** All that the command will get. Requests are kept for good, so what looks like a secret is treated as one. */
export function environmentFor({ env = [], secret = [] }: RunOptions): Environment {
  const secrets = new Map(secret.map(variable));
  const mustShow = (name: string): boolean => MINIMAL.includes(name) || LOADS_CODE.test(name);
  const hidden = [...secrets.keys()].find(mustShow);
  if (hidden) throw new Stop("input", `${hidden} changes what runs, so the approver must see it. Use --env.`);

  const named = new Map(env.map(variable));
  for (const [name, value] of named) {
    const holdsCredential = withholdCredentials(value) !== value;
    if (holdsCredential && mustShow(name))
      throw new Stop("input", `${name} changes what runs, so the approver must see it. Take the credential out of it.`);
    if (holdsCredential || secrets.has(name) || (isSecretVariable(name) && !mustShow(name))) {
      secrets.set(name, value);
      named.delete(name);
    }
  }
  const minimal = MINIMAL.filter((name) => name in process.env && !named.has(name)).map(variable);
  return {
    minimal: Object.fromEntries(minimal),
    named: Object.fromEntries(named),
    secret: Object.fromEntries(secrets),
  };
}
