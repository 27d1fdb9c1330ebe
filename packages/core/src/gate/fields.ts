/** What callers may type, and the clean form that the rest of the code sees. */
import { z } from "zod";
import { formatPath, isJsonObject, type JsonObject, type Path } from "../json/value.ts";
import { limits } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { hasHidden, toLine } from "../text/visible.ts";
import { normalizeActor } from "./actor.ts";
import { abilities, roles } from "./caller.ts";
import { toolName } from "./tool-name.ts";

const lowered = z.string().trim().toLowerCase();
const trimmed = z.string().trim().min(1, "must not be empty").max(limits.nameLength, { abort: true });
const visible = trimmed.refine((text) => !hasHidden(text), "must not hold invisible or control characters");

export const slug = lowered.regex(
  /^[a-z0-9]([a-z0-9-]{0,46}[a-z0-9])?$/,
  "must be 1 to 48 letters, digits and inner hyphens, such as acme-corp",
);

export const email = lowered.max(limits.nameLength, { abort: true }).pipe(z.email("must be an email address"));

export const password = z.string().min(12, "must have at least 12 characters").max(128);

/** A service's name, or a person's address. */
export const actor = visible
  .transform(normalizeActor)
  // "Ann <ann@example.com>" would be another actor than Ann, who could then approve her own action.
  .refine(
    (text) =>
      !text.normalize("NFKC").includes("@") || /^[^\s@<>()[\],;:"]+@[^\s@<>()[\],;:"]*[\p{L}\p{N}]$/u.test(text),
    "must be a service's name, or a bare email address",
  );

/** A key's name is also its default actor, so it must not read as a glob. */
export const keyName = actor.refine((text) => !text.includes("*"), 'must not hold "*"');

// A list in one string, a bare domain or a negation would match nobody, so a rule or a freeze would silently miss.
export const actorGlob = visible
  .transform(normalizeActor)
  .refine((glob) => !/[,;<>]|^[@!]/.test(glob), "must be one name, address or glob, such as *@example.com");

export const toolId = trimmed.regex(
  /^[\w.:/-]+(@[0-9a-f]+)?$/,
  "must be letters, digits and . _ : / -, with an optional @digest",
);

export const toolGlob = trimmed.regex(/^[\w.:/*-]+$/, "must be letters, digits and . _ : / - *, with no @digest");

export const recordId = visible;

/** What a person calls a rule or a passkey. */
export const label = visible;

export const group = lowered.regex(
  /^[a-z0-9][a-z0-9._-]{0,63}$/,
  "must be up to 64 letters, digits and . _ -, such as finance",
);

export const fingerprint = lowered.regex(/^[0-9a-f]{64}$/, "must be 64 hex digits");

export const attemptId = lowered.pipe(z.guid("must be a UUID"));

/** Free text, kept exactly. */
export const text = z.string().max(limits.textLength);

/** Passed through untouched: `z.record` would drop a key named `__proto__`. */
export const jsonObject = z
  .custom<JsonObject>(isJsonObject, "must be a JSON object")
  .meta({ type: "object", additionalProperties: true });

/** One of `values`, in any letter case. */
export function oneOf<const Value extends string>(values: readonly Value[]): z.ZodType<Value, Value> {
  const clean = (typed: Value): unknown => (typeof typed === "string" ? typed.trim().toLowerCase() : typed);
  return z.preprocess(clean, z.enum(values, `must be one of ${values.join(", ")}`)) as z.ZodType<Value, Value>;
}

/** A list without repeats, by default of at least one. */
export function setOf<Output, Input>(
  item: z.ZodType<Output, Input>,
  { min } = { min: 1 },
): z.ZodType<Output[], Input[]> {
  // Counted before any item is looked at, so that an enormous list is refused at once.
  const counted = z.custom<Input[]>((list) => !Array.isArray(list) || list.length <= limits.listLength, {
    message: `must have at most ${limits.listLength} entries`,
    params: { isLimit: true },
  });
  return counted.pipe(z.array(item).min(min, "must have at least one entry")).transform((list) => [...new Set(list)]);
}

export const groups = setOf(group, { min: 0 });

export const newMember = z.strictObject({ email, roles: setOf(oneOf(roles)), groups: groups.default([]) });

const memberEdits = z.strictObject({ roles: setOf(oneOf(roles), { min: 0 }), groups }).partial();

export const memberChange = memberEdits.extend({
  email,
  active: z.boolean().optional(),
  expected: memberEdits.optional(),
});

/** With neither a tool nor an actor, it covers the whole tenant. */
export const newFreeze = z.strictObject({
  // A tool's id may be pasted whole.
  tool: z.string().trim().transform(toolName).pipe(toolGlob).optional(),
  actor: actorGlob.optional(),
  comment: text.optional(),
});

const keyLife = z.int().min(1).max(3650).optional();

export const keyRotation = z.strictObject({
  id: recordId,
  overlapHours: z
    .number()
    .min(0)
    .max(24 * 30)
    .default(24),
  expiresInDays: keyLife,
});

export const newKey = z.strictObject({
  name: keyName,
  actors: setOf(actorGlob).optional(),
  tools: setOf(toolGlob).optional(),
  abilities: setOf(oneOf(abilities)).optional(),
  expiresInDays: keyLife,
  callsPerMinute: z.int().min(1).max(10_000_000).optional(),
  maxPending: z.int().min(1).max(1_000_000).optional(),
});

const KINDS: Record<string, string> = {
  string: "text",
  int: "a whole number",
  array: "a list",
  object: "an object",
  boolean: "true or false",
};

/** Replaces zod's wording of its commonest issues, which names its own types and operators. */
function inPlainWords(issue: z.core.$ZodIssue): string {
  if (!/^(Too (big|small)|Invalid input): /.test(issue.message)) return issue.message;
  if (issue.code === "invalid_type")
    return issue.message.endsWith("undefined")
      ? "is required"
      : `must be ${KINDS[issue.expected] ?? `a ${issue.expected}`}`;
  if (issue.code !== "too_big" && issue.code !== "too_small") return issue.message;
  const bound = issue.code === "too_big" ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
  const unit = { string: "characters", array: "entries" }[issue.origin as string];
  return unit ? `must have ${bound} ${unit}` : `must be ${bound}`;
}

/** The first thing wrong with an input, as a refusal that names the field. */
export function toRefusal({ issues: [issue] }: z.ZodError, label: (path: Path) => string = formatPath): Refusal {
  if (!issue) return new Refusal("INVALID_INPUT", "The input is not valid.");
  const where = label(issue.path as Path) || "input";
  const message = `${where}: ${toLine(inPlainWords(issue).slice(0, 300))}.`;
  if (issue.code === "too_big" || (issue.code === "custom" && issue.params?.isLimit)) {
    return new Refusal("LIMIT_EXCEEDED", message);
  }
  return new Refusal(issue.path[0] === "args" ? "SCHEMA_REJECTED" : "INVALID_INPUT", message);
}

const WHOLE_DAYS = "must be a whole number of days, from 1 to 36500";
export const retentionDays = z.int(WHOLE_DAYS).min(1, WHOLE_DAYS).max(36_500, WHOLE_DAYS);
