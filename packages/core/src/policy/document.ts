import { z } from "zod";
import * as field from "../gate/fields.ts";
import { actorApprovals } from "../gate/terms.ts";
import { formatPath, type Path } from "../json/value.ts";
import { lifetimes, limits } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { compileGlob } from "../text/glob.ts";
import { hasHidden, quote, toLine } from "../text/visible.ts";
import { compileCondition, summaryOf } from "./condition.ts";
import { readYaml } from "./yaml.ts";

/** The policy of a tenant that has not set one. It also serves as a template. */
export const EMPTY_POLICY = `# The first rule that matches decides. With none, one approver other than the actor does.
rules: []
`;

/** `tools: refund.*` means a list of one, and `tools: a, b` a list of two. */
function oneOrMore<Output, Input>(item: z.ZodType<Output, Input>): z.ZodType<Output[] | undefined> {
  return z.preprocess((value) => (typeof value === "string" ? value.split(",") : value), field.setOf(item)).optional();
}

const when = z
  .string("must be a CEL expression, such as amount > 500")
  .max(2000, { abort: true })
  .check(({ value, issues }) => {
    try {
      // A no-break or zero-width space inside a quoted value would make the rule silently never match.
      if (hasHidden(value.replace(/[\n\t]/g, "")))
        throw new Error("it holds an invisible character; write it as an escape such as \\u00a0");
      compileCondition(value);
    } catch (error) {
      issues.push({ code: "custom", input: value, message: summaryOf(error) });
    }
  });

/** The schema of a rule with this effect. Its error for an unknown field lists the fields that are allowed. */
function ruleOf<Effect extends string, Shape extends z.ZodRawShape>(
  effect: Effect,
  shape: Shape,
): z.ZodObject<typeof match & Shape & { effect: z.ZodLiteral<Effect> }, z.core.$strict> {
  const fields = { ...match, ...shape, effect: z.literal(effect) };
  const error = (issue: z.core.$ZodRawIssue): string | undefined =>
    issue.code === "unrecognized_keys"
      ? `has no field ${issue.keys[0]}; with effect: ${effect}, there are ${Object.keys(fields).join(", ")}`
      : undefined;
  return z.strictObject(fields, { error });
}

const match = {
  name: field.label,
  tools: oneOrMore(field.toolGlob),
  actors: oneOrMore(field.actorGlob),
  when: when.optional(),
};
const receiptTtlSeconds = z.int().min(1).max(lifetimes.receiptTtlSeconds.ruleSeconds).optional();

const rule = z
  .looseObject({ effect: field.oneOf(["deny", "allow", "ask"]) }, "must be a rule, with a name and an effect")
  .pipe(
    z.discriminatedUnion("effect", [
      ruleOf("deny", {
        message: z
          .string()
          .trim()
          .min(1)
          .max(500)
          .refine((text) => toLine(text) === text, "must be one line of visible text")
          .optional(),
      }),
      ruleOf("allow", { receiptTtlSeconds }),
      ruleOf("ask", {
        groups: oneOrMore(field.group),
        quorum: z.int().min(1).max(20).optional(),
        actorApproval: field.oneOf(actorApprovals).optional(),
        passkey: z.boolean("must be true or false").optional(),
        requestTtlSeconds: z.int().min(1).max(lifetimes.requestTtlSeconds.ruleSeconds).optional(),
        receiptTtlSeconds,
      }),
    ]),
  );

const policy = z.strictObject(
  {
    rules: z.array(z.unknown(), "must be a list; write rules: [] for none").max(limits.policyRules).pipe(z.array(rule)),
  },
  { error: ({ code }) => (code === "invalid_type" ? "must begin with rules:" : undefined) },
);

export type Rule = z.output<typeof rule>;

/** Tests whether `earlier` matches all that `later` does, by matching `later`'s globs as if they were names. */
function shadows(earlier: Rule): (later: Rule) => boolean {
  const [tools, actors] = [earlier.tools, earlier.actors].map((globs = ["*"]) => globs.map(compileGlob));
  const covers = (matchers: typeof tools = [], globs = ["*"]): boolean =>
    globs.every((glob) => matchers.some((matches) => matches(glob)));
  return (later) => covers(tools, later.tools) && covers(actors, later.actors);
}

/** Finds a duplicate rule name, or a rule that can never be reached because of an earlier one. */
function findConflict(rules: Rule[]): string | undefined {
  const names = new Set<string>();
  for (const [index, rule] of rules.entries()) {
    if (names.has(rule.name)) return `Two rules are named ${quote(rule.name)}. Give each its own name.`;
    names.add(rule.name);
    const hidden = rule.when === undefined && rules.slice(index + 1).find(shadows(rule));
    if (hidden)
      return `The rule ${quote(hidden.name)} is never reached, because ${quote(rule.name)} comes first and matches all that it does. Put the narrower rule first.`;
  }
  return undefined;
}

/**
 * Reads a policy from YAML, or JSON.
 *
 * @throws Refusal that names the line, or the rule and field, of the first mistake.
 */
export function parsePolicy(source: string): Rule[] {
  if (Buffer.byteLength(source) > limits.policyBytes)
    throw new Refusal("LIMIT_EXCEEDED", `A policy may take ${limits.policyBytes} bytes.`);
  const document = readYaml(source);
  const parsed = policy.safeParse(document);
  if (!parsed.success) {
    throw field.toRefusal(parsed.error, (path: Path) => {
      const [, index, ...rest] = path;
      if (typeof index !== "number") return formatPath(path) || "The policy";
      const name = (document as { rules: ({ name?: unknown } | null)[] }).rules[index]?.name;
      return [`Rule ${index + 1}${typeof name === "string" ? ` (${quote(name)})` : ""}`, formatPath(rest)]
        .filter(Boolean)
        .join(", ");
    });
  }
  const { rules } = parsed.data;
  if (rules.flatMap(({ tools = [], actors = [] }) => [...tools, ...actors]).length > limits.policyGlobs) {
    throw new Refusal("LIMIT_EXCEEDED", `A policy may have ${limits.policyGlobs} globs.`);
  }
  const conflict = findConflict(rules);
  if (conflict) throw new Refusal("INVALID_INPUT", conflict);
  return rules;
}
