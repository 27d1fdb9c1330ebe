import { Ajv, type KeywordDefinition, type Options } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { isMultipleOf } from "../number.ts";
import { canonicalJson, type Json } from "../value.ts";
import { toRegExp } from "./pattern.ts";

export type Dialect = "2020-12" | "2019-09" | "draft-07";

const options: Options = {
  // JSON Schema treats unknown keywords and formats as annotations, but Ajv's strict mode refuses them.
  strict: false,
  logger: false,
  // Without this, Ajv would read a missing "constructor" property from the prototype.
  ownProperties: true,
  // Ajv's unrolled `required` check misses a property whose name is empty, so always use the loop.
  loopRequired: 1,
  validateSchema: false,
  code: { regExp: Object.assign((pattern: string) => toRegExp(pattern), { code: "toRegExp" }) },
};

const classes = { "2020-12": Ajv2020, "2019-09": Ajv2019, "draft-07": Ajv };

/** A validator that knows only the dialect's own meta-schema. */
export function createMetaAjv(dialect: Dialect): Ajv {
  return new classes[dialect](options);
}

/** Creates an Ajv instance for one tool, so that tools cannot share an `$id`. It cannot fetch remote schemas. */
export function createToolAjv(dialect: Dialect): Ajv {
  const ajv = new classes[dialect]({ ...options, meta: false, unevaluated: true });
  // `closeRoot` uses unevaluatedProperties, which draft-07 lacks.
  if (dialect === "draft-07")
    ajv.addKeyword(new Ajv2020({ meta: false }).getKeyword("unevaluatedProperties") as KeywordDefinition);
  addFormats(ajv, { keywords: false });
  // Ajv refuses any schema with an "id", which these dialects treat as an annotation.
  ajv.removeKeyword("id");

  // Ajv's deep equality breaks on a key such as "valueOf", and its uniqueItems takes quadratic time. These keywords are
  // redefined to compare canonical JSON instead.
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
