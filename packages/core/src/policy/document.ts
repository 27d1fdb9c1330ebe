import { load, YAMLException } from "js-yaml";
import { z } from "zod";
import * as field from "../fields.ts";
import { formatPath, type Path } from "../json/value.ts";
import { lifetimes, limits } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { hasHidden, quote, toLine } from "../visible.ts";
import { compileCondition, summaryOf } from "./condition.ts";
import { actorApprovals } from "./terms.ts";

/** What a tenant has before its first policy, and a starting point for one. */
export const EMPTY_POLICY = `# The first rule that matches decides. With none, one approver other than the actor does.
rules: []
`;

/** `tools: refund.*` means a list of one. */
function oneOrMore<Output, Input>(item: z.ZodType<Output, Input>): z.ZodType<Output[] | undefined> {
  return z.preprocess((value) => (typeof value === "string" ? [value] : value), field.setOf(item)).optional();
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
      z.strictObject({
        ...match,
        effect: z.literal("deny"),
        message: z
          .string()
          .trim()
          .min(1)
          .max(500)
          .refine((text) => toLine(text) === text, "must be one line of visible text")
          .optional(),
      }),
      z.strictObject({ ...match, effect: z.literal("allow"), receiptTtlSeconds }),
      z.strictObject({
        ...match,
        effect: z.literal("ask"),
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

function readYaml(source: string): unknown {
  try {
    return load(source);
  } catch (cause) {
    if (!(cause instanceof YAMLException)) throw cause;
    const where = cause.mark ? `Line ${cause.mark.line + 1}` : "The policy";
    const hint = /alias|tag/.test(cause.reason) ? " Put quotes around a value that starts with * or !." : "";
    throw new Refusal("INVALID_INPUT", `${where}: ${toLine(cause.reason.slice(0, 200))}.${hint}`, { cause });
  }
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
  const names = new Set<string>();
  const repeated = parsed.data.rules.find(({ name }) => names.size === names.add(name).size);
  if (repeated)
    throw new Refusal("INVALID_INPUT", `Two rules are named ${quote(repeated.name)}. Give each its own name.`);
  return parsed.data.rules;
}
