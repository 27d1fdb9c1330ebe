/** What is valid in a policy or a freeze, but probably not meant. Most slips make a rule silently miss. */
import { compileActorGlob, compileGlob } from "../glob.ts";
import { isJsonObject, type JsonObject } from "../json/value.ts";
import { compileCondition } from "./condition.ts";
import type { Rule } from "./document.ts";
import type { Read } from "./rewrite.ts";
import type { Person } from "./terms.ts";

const MAX_WARNINGS = 20;

/** What a tenant has, to hold a draft against. */
export interface Known {
  people: readonly Person[];
  tools: readonly { name: string; inputSchema: JsonObject }[];
  /** Members, keys' names, and those of recent requests. */
  actors: readonly string[];
}

function* unmatched({ tools = [], actors = [] }: Pick<Rule, "tools" | "actors">, known: Known): Generator<string> {
  for (const glob of tools)
    if (glob !== "*" && !known.tools.map(({ name }) => name).some(compileGlob(glob)))
      yield `no registered tool matches ${glob}`;
  for (const glob of actors)
    if (glob !== "*" && !known.actors.some(compileActorGlob(glob)))
      yield `no member, key or recent actor matches ${glob}`;
}

/** Whether a tool with this schema could be given what the condition looks for. In doubt, it could. */
function couldHave({ properties }: JsonObject, { name, equals }: Read): boolean {
  if (!isJsonObject(properties)) return true;
  const property = Object.hasOwn(properties, name) && properties[name];
  if (equals === undefined || equals === null || !isJsonObject(property)) return property !== false;
  const value = typeof equals === "bigint" ? Number(equals) : equals;
  if (Array.isArray(property.enum)) return property.enum.some((allowed) => allowed === value);
  return typeof property.type !== "string" || property.type.replace("integer", "number") === typeof value;
}

function* doubtsAbout(rule: Rule, known: Known): Generator<string> {
  yield* unmatched(rule, known);
  const matchers = (rule.tools ?? ["*"]).map(compileGlob);
  const tools = known.tools.filter(({ name }) => matchers.some((matches) => matches(name)));
  for (const read of rule.when && tools.length > 0 ? compileCondition(rule.when).reads : []) {
    if (tools.some(({ inputSchema }) => couldHave(inputSchema, read))) continue;
    yield `none of its tools has an argument ${read.name}${read.equals === undefined ? "" : " that can have the value it is compared with"}`;
  }

  if (rule.effect === "allow" && !rule.when && [rule.tools, rule.actors].every((globs) => globs?.includes("*") ?? true))
    yield "it lets every action that reaches it through, with no person";
  if (rule.effect !== "ask") return;
  const { groups, quorum = 1 } = rule;
  const approvers = known.people.filter(
    (person) => person.roles.includes("approver") && (groups?.some((group) => person.groups.includes(group)) ?? true),
  );
  for (const group of groups ?? [])
    if (!approvers.some((person) => person.groups.includes(group))) yield `no approver is in the group ${group}`;
  if (approvers.length < quorum) yield `it needs ${quorum} to approve, and ${approvers.length} could`;
}

export function warningsFor(rules: readonly Rule[], known: Known): string[] {
  const warnings: string[] = [];
  for (const rule of rules) {
    warnings.push(...[...new Set(doubtsAbout(rule, known))].map((doubt) => `"${rule.name}": ${doubt}.`));
    if (warnings.length >= MAX_WARNINGS) break;
  }
  return warnings.slice(0, MAX_WARNINGS);
}

/** A freeze is never refused, since it may be meant for what is yet to come. Like the freeze, this ignores case. */
export function warningForFreeze({ tool, actor }: { tool: string; actor: string }, known: Known): string | null {
  const tools = known.tools.map((one) => ({ ...one, name: one.name.toLowerCase() }));
  const [doubt] = unmatched(
    { tools: [tool.toLowerCase()], actors: [actor.toLowerCase()] },
    { ...known, tools, actors: known.actors.map((name) => name.toLowerCase()) },
  );
  return doubt ? `This freeze may stop nothing: ${doubt}. A name must match whole; use * for the rest.` : null;
}
