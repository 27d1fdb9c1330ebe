/** What a tool's author may say about how its action reads. Nothing here can leave an argument out. */
import { z } from "zod";
import { oneOf, toRefusal } from "../fields.ts";
import { formatPath, type JsonObject } from "../json/value.ts";
import { Refusal } from "../refusal.ts";
import { quote } from "../visible.ts";
import { type Display, Guide } from "./guide.ts";
import { PLACEHOLDER } from "./headline.ts";

const text = (maxLength: number): z.ZodString => z.string().trim().min(1, "must not be empty").max(maxLength);

const hint = z
  .strictObject({
    label: text(80).optional(),
    format: oneOf(["money", "time", "code"]).optional(),
    currency: z
      .string()
      .trim()
      .toUpperCase()
      .regex(/^[A-Z]{3}$/, "must be three letters, such as EUR")
      .optional(),
    currencyFrom: text(200).optional(),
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
    .optional(),
  fields: z.record(z.string(), hint).optional(),
});

/** The clean form of hints that `refuseDisplay` has passed. */
export function readDisplay(given: JsonObject | undefined): Display {
  return display.parse(given ?? {});
}

/** Why these hints cannot be used with this schema. */
export function refuseDisplay(given: JsonObject | undefined, inputSchema: JsonObject): Refusal | undefined {
  const { data, error } = display.safeParse(given ?? {});
  if (error) return toRefusal(error, (path) => formatPath(["display", ...path]));

  const { headline = "", fields = {} } = data;
  const paths = [
    ...[...headline.matchAll(PLACEHOLDER)].map(([, path = ""]) => path.trim()),
    ...Object.entries(fields).flatMap(([path, { currencyFrom }]) => (currencyFrom ? [path, currencyFrom] : path)),
  ];
  const { names } = Guide.of(inputSchema, {});
  const isOpen = names.length === 0 || inputSchema.additionalProperties || inputSchema.patternProperties;
  const unknown = isOpen ? undefined : paths.find((path) => !names.some((name) => `${path}.`.startsWith(`${name}.`)));
  if (unknown === undefined) return undefined;
  return new Refusal(
    "INVALID_INPUT",
    `display: ${quote(unknown)} is not an argument of this tool. It has ${names.slice(0, 20).map(quote).join(", ")}.`,
  );
}
