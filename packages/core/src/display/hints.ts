/** Validates a tool's display hints. Hints can label and format an argument, but never hide it. */
import { code as findCurrency } from "currency-codes";
import { z } from "zod";
import { oneOf, toRefusal } from "../gate/fields.ts";
import { formatPath, type JsonObject } from "../json/value.ts";
import { Refusal } from "../refusal.ts";
import { quote } from "../text/visible.ts";
import { type Display, Guide } from "./guide.ts";
import { PLACEHOLDER } from "./headline.ts";

const text = (maxLength: number): z.ZodString => z.string().trim().min(1, "must not be empty").max(maxLength);

const MAX_FIELDS = 200;
const argumentPath = text(200).refine((steps) => steps.split(".").length <= 8, "must have at most 8 steps");

const hint = z
  .strictObject({
    label: text(80).optional(),
    format: oneOf(["money", "time", "code"]).optional(),
    currency: z
      .string()
      .trim()
      .toUpperCase()
      .refine((code) => findCurrency(code), "must be an ISO 4217 code, such as EUR")
      .optional(),
    currencyFrom: argumentPath.optional(),
    minorUnits: z.boolean().optional(),
    unit: oneOf(["seconds", "milliseconds"]).optional(),
  })
  .refine(
    ({ format, currency, currencyFrom, minorUnits }) =>
      format === "money" ? !currency !== !currencyFrom : !currency && !currencyFrom && minorUnits === undefined,
    'takes one of currency and currencyFrom, and minorUnits, with the format "money" and only then',
  )
  .refine(({ format, unit }) => format === "time" || !unit, 'takes a unit only with the format "time"');

const display = z.strictObject({
  headline: text(200)
    .refine((template) => !/[{}]/.test(template.replace(PLACEHOLDER, "")), "has a brace that is not part of a {name}")
    .refine((template) => !/[{.]\*[.}]/.test(template), "takes a position in a list, such as 0, in place of *")
    .optional(),
  fields: z
    .record(argumentPath, hint)
    .refine((fields) => Object.keys(fields).length <= MAX_FIELDS, `must have at most ${MAX_FIELDS} entries`)
    .optional(),
});

/** Parses and normalises display hints. It throws unless `refuseDisplay` has accepted them. */
export function readDisplay(given: JsonObject | undefined): Display {
  return display.parse(given ?? {});
}

/** Returns a Refusal if the hints are malformed, or name an argument that the schema rules out. */
export function refuseDisplay(given: JsonObject | undefined, inputSchema: JsonObject): Refusal | undefined {
  const { data, error } = display.safeParse(given ?? {});
  if (error) return toRefusal(error, (path) => formatPath(["display", ...path]));

  const { headline = "", fields = {} } = data;
  const paths = [
    ...[...headline.matchAll(PLACEHOLDER)].map(([, path = ""]) => path.trim()),
    ...Object.entries(fields).flatMap(([path, { currencyFrom }]) => (currencyFrom ? [path, currencyFrom] : path)),
  ];
  const root = Guide.of(inputSchema, {});
  for (const path of paths) {
    let guide = root;
    for (const typed of path.split(".")) {
      const step = /^(\*|\d+)$/.test(typed) && guide.rulesOut(typed) ? 0 : typed;
      if (guide.rulesOut(step)) {
        const known = guide.names.slice(0, 20).map(quote).join(", ") || "a list: put * or a position first";
        return new Refusal(
          "INVALID_INPUT",
          `display: ${quote(path)} is not an argument of this tool. In place of ${quote(typed)}, there is ${known}.`,
        );
      }
      guide = guide.child(step);
    }
  }
  return undefined;
}
