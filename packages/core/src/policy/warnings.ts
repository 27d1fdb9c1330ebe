/** Warnings for a policy or a freeze that is valid but probably wrong, such as a glob that matches nothing. */

import type { Person } from "../gate/terms.ts";
import { compileActorGlob, compileGlob } from "../text/glob.ts";
import type { Rule } from "./document.ts";

const MAX_WARNINGS = 20;

export interface Known {
  people: readonly Person[];
  tools: readonly string[];
  /** The known actor names: members, API keys, and the actors of recent requests. */
  actors: readonly string[];
}

function* unmatched({ tools = [], actors = [] }: Pick<Rule, "tools" | "actors">, known: Known): Generator<string> {
  for (const glob of tools)
    if (glob !== "*" && !known.tools.some(compileGlob(glob))) yield `no registered tool matches ${glob}`;
  for (const glob of actors)
    if (glob !== "*" && !known.actors.some(compileActorGlob(glob)))
      yield `no member, key or recent actor matches ${glob}`;
}

function* warningsForRule(rule: Rule, known: Known): Generator<string> {
  yield* unmatched(rule, known);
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
  const linesFor = (rule: Rule): string[] =>
    [...new Set(warningsForRule(rule, known))].map((warning) => `"${rule.name}": ${warning}.`);
  return rules.values().flatMap(linesFor).take(MAX_WARNINGS).toArray();
}

/** Warns if a freeze matches no known tool or actor, ignoring case. It may be for a future one, so is not refused. */
export function warningForFreeze({ tool, actor }: { tool: string; actor: string }, known: Known): string | null {
  const tools = known.tools.map((name) => name.toLowerCase());
  const [warning] = unmatched(
    { tools: [tool.toLowerCase()], actors: [actor.toLowerCase()] },
    { ...known, tools, actors: known.actors.map((name) => name.toLowerCase()) },
  );
  return warning ? `This freeze may stop nothing: ${warning}. A name must match whole; use * for the rest.` : null;
}
