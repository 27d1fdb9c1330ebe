import { Refusal } from "../refusal.ts";
import { compileActorGlob, compileGlob } from "../text/glob.ts";
import { quote } from "../text/visible.ts";
import { toolName } from "./tool-name.ts";

export const roles = ["approver", "auditor", "admin"] as const;
export type Role = (typeof roles)[number];

export const abilities = ["register", "propose", "consume"] as const;
export type Ability = (typeof abilities)[number];

/** A signed-in person, as a member of one tenant. */
export interface User {
  kind: "user";
  tenant: string;
  id: string;
  email: string;
  roles: readonly Role[];
  groups: readonly string[];
}

/** A service's API key. `actors` and `tools` are globs. */
export interface Key {
  kind: "key";
  tenant: string;
  id: string;
  name: string;
  abilities: readonly Ability[];
  actors: readonly string[];
  tools: readonly string[];
  callsPerMinute: number;
  maxPending: number;
}

export type Caller = User | Key;

export interface Subject {
  actor: string;
  tool: string;
}

export function mayNameTool(key: Key, tool: string): boolean {
  const name = toolName(tool);
  return key.tools.some((glob) => compileGlob(glob)(name));
}

function mayNameActor(key: Key, actor: string): boolean {
  return key.actors.some((glob) => compileActorGlob(glob)(actor));
}

/** Returns a Refusal if the key's globs do not cover this tool, or this actor if one is given. */
export function refuseScope(key: Key, { actor, tool }: { actor?: string; tool: string }): Refusal | undefined {
  if (actor !== undefined && !mayNameActor(key, actor)) {
    return new Refusal(
      "PERMISSION_REJECTED",
      `This key may act for ${key.actors.join(", ")}, but not for ${quote(actor)}. Pass one of those as actor, or use another key.`,
    );
  }
  if (!mayNameTool(key, tool)) {
    return new Refusal(
      "PERMISSION_REJECTED",
      `This key may use ${key.tools.join(", ")}, but not ${quote(toolName(tool))}. Use another key.`,
    );
  }
  return undefined;
}

export function badKey(): Refusal {
  return new Refusal(
    "UNAUTHENTICATED",
    "This API key is unknown, has expired or was revoked. An admin can create another in the console.",
  );
}
