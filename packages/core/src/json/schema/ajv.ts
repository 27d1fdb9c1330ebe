import { Ajv, type KeywordDefinition, type Options } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { isMultipleOf } from "../number.ts";
import { canonicalJson, type Json } from "../value.ts";
import { toRegExp } from "./pattern.ts";

export type Dialect = "2020-12" | "draft-07";

const options: Options = {
  // Unknown keywords and formats are annotations.
  strict: false,
  logger: false,
  // Or an absent "constructor" would be read from the prototype.
  ownProperties: true,
  // Unrolled, the check overlooks a required property whose name is empty.
  loopRequired: 1,
  validateSchema: false,
  code: { regExp: Object.assign((pattern: string) => toRegExp(pattern), { code: "toRegExp" }) },
};

const classes = { "2020-12": Ajv2020, "draft-07": Ajv };

/** A validator that knows only the dialect's own meta-schema. */
export function createMetaAjv(dialect: Dialect): Ajv {
  return new classes[dialect](options);
}

/** A validator for one tool. It shares no `$id` with any other, and has no way to fetch one. */
export function createToolAjv(dialect: Dialect): Ajv {
  const ajv = new classes[dialect]({ ...options, meta: false, unevaluated: true });
  // Closing the root needs this keyword in both dialects.
  if (dialect === "draft-07")
    ajv.addKeyword(new Ajv2020({ meta: false }).getKeyword("unevaluatedProperties") as KeywordDefinition);
  addFormats(ajv, { keywords: false });
  // Ajv refuses any schema with an "id", which these dialects treat as an annotation.
  ajv.removeKeyword("id");

  // Ajv compares values with their own methods, which a key such as "valueOf" replaces, and takes
  // quadratic time over uniqueItems. Canonical text has neither fault.
  const redefine = <Value>(
    keyword: string,
    message: (value: Value) => string,
    compile: (value: Value) => (data: Json) => boolean,
  ): void => {
    ajv
      .removeKeyword(keyword)
      .addKeyword({ keyword, compile, errors: false, error: { message: ({ schema }) => message(schema) } });
  };
  const among = (values: Json[]): ((data: Json) => boolean) => {
    const allowed = new Set(values.map(canonicalJson));
    return (data) => allowed.has(canonicalJson(data));
  };
  redefine<Json[]>("enum", (values) => `must be one of ${values.map(canonicalJson).join(", ")}`, among);
  redefine<Json>(
    "const",
    (value) => `must be ${canonicalJson(value)}`,
    (value) => among([value]),
  );
  redefine<boolean>(
    "uniqueItems",
    () => "must not repeat an item",
    (unique) => (data) => !unique || !Array.isArray(data) || new Set(data.map(canonicalJson)).size === data.length,
  );
  redefine<number>(
    "multipleOf",
    (step) => `must be a multiple of ${step}`,
    (step) => (data) => typeof data !== "number" || isMultipleOf(data, step),
  );
  return ajv;
}
