import { isJsonObject, type Json, type JsonObject } from "../json/value.ts";

export interface Hint {
  label?: string;
  format?: "money" | "time" | "code";
  /** For money: an ISO 4217 code. Alternatively, `currencyFrom` is the path of the argument that holds one. */
  currency?: string;
  currencyFrom?: string;
  /** For money: whether the value is in the currency's smallest unit, such as cents. */
  minorUnits?: boolean;
  /** For a time given as a number: the unit of that Unix timestamp. */
  unit?: "seconds" | "milliseconds";
}

export interface Display {
  /** A template for the action's title, such as `Refund {amount} to order {order.id}`. */
  headline?: string;
  /** Hints by argument path, where `*` means every item of a list: `lines.*.price`. */
  fields?: Record<string, Hint>;
}

interface Source {
  root: JsonObject;
  hints: Map<string, Hint>;
  /** Each path that has a hint at or below it. */
  hinted: Set<string>;
}

/** Reads an object's own property or a list's item. Inherited properties and `length` read as undefined. */
export function member(value: Json | undefined, step: string | number): Json | undefined {
  const has = typeof value === "object" && value !== null && Object.hasOwn(value, step);
  return has && !(Array.isArray(value) && step === "length") ? (value as JsonObject)[step] : undefined;
}

/** Resolves a local `$ref` (a JSON Pointer) within `root`. */
export function resolve(root: JsonObject, reference: Json | undefined): Json | undefined {
  if (typeof reference !== "string" || !/^#(\/|$)/.test(reference)) return undefined;
  const steps = reference.split("/").slice(1);
  return steps.reduce<Json | undefined>(
    (at, step) => member(at, step.replaceAll("~1", "/").replaceAll("~0", "~")),
    root,
  );
}

/** These limits stop a hostile schema from slowing the page. Going past them loses only labels and order. */
const MAX_PARTS = 32;
const MAX_TEXT = 2000;

const firstOf = (list: Json | undefined): Json[] => (Array.isArray(list) ? list.slice(0, MAX_PARTS) : []);

/** Follows `$ref` and `allOf`. An `anyOf` or `oneOf` with several non-null branches is skipped as ambiguous. */
function expand(root: JsonObject, schemas: (Json | undefined)[]): JsonObject[] {
  const found = new Set(schemas.filter(isJsonObject));
  for (const { $ref, allOf, anyOf, oneOf } of found) {
    if (found.size >= MAX_PARTS) break;
    const choices = [anyOf, oneOf].map((list) => firstOf(list).filter((one) => member(one, "type") !== "null"));
    const more = [
      resolve(root, $ref),
      ...firstOf(allOf),
      ...choices.flatMap((list) => (list.length === 1 ? list : [])),
    ];
    for (const schema of more.filter(isJsonObject)) found.add(schema);
  }
  return [...found];
}

const listed = new WeakMap<JsonObject, string[]>();

/** The property names are cached, because a recursive schema is visited again at each level of nesting. */
function namesOf(properties: JsonObject): string[] {
  if (!listed.has(properties)) listed.set(properties, Object.keys(properties).slice(0, MAX_TEXT));
  return listed.get(properties) as string[];
}

/** Display information (label, description, format, order) for one argument path, from a tool's schema and hints. */
export class Guide {
  static readonly none = Guide.of({}, {});

  readonly label: string | undefined;
  readonly description: string | undefined;
  /** The schema's `default`: the value that the tool says it uses when this argument is missing. */
  readonly default: Json | undefined;
  readonly hint: Hint;
  /** The properties that the schema lists here, in its order. */
  readonly names: string[];

  readonly #source: Source;
  readonly #schemas: JsonObject[];
  readonly #path: string;
  readonly #children = new Map<string | number, Guide>();

  static of(inputSchema: JsonObject, { fields = {} }: Display): Guide {
    const hints = new Map(Object.entries(fields).map(([path, hint]) => [`.${path}`, hint]));
    const hinted = [...hints.keys()].flatMap((path) =>
      [...path.slice(0, 500).matchAll(/\.[^.]*/g)].map(({ 0: step, index }) => path.slice(0, index + step.length)),
    );
    return new Guide({ root: inputSchema, hints, hinted: new Set(hinted) }, [inputSchema], "");
  }

  private constructor(source: Source, schemas: (Json | undefined)[], path: string) {
    this.#source = source;
    this.#schemas = expand(source.root, schemas);
    this.#path = path;
    const first = (keyword: string): Json | undefined => this.#schemas.find((one) => keyword in one)?.[keyword];
    const text = (keyword: string): string | undefined => {
      const found = first(keyword);
      if (typeof found !== "string") return undefined;
      return found.length > MAX_TEXT ? `${found.slice(0, MAX_TEXT).toWellFormed()}…` : found.trim() || undefined;
    };
    const isTime = text("format") === "date-time" || text("format") === "date";
    this.hint = { format: isTime ? "time" : text("contentMediaType") ? "code" : undefined, ...source.hints.get(path) };
    this.label = this.hint.label ?? text("title");
    this.description = text("description");
    this.default = first("default");
    this.names = [
      ...new Set(this.#schemas.flatMap(({ properties }) => (isJsonObject(properties) ? namesOf(properties) : []))),
    ];
  }

  child(step: string | number): Guide {
    const isItem = typeof step === "number";
    const own = this.#schemas.map((schema) =>
      isItem ? member([schema.prefixItems, schema.items].find(Array.isArray), step) : member(schema.properties, step),
    );
    const path = `${this.#path}.${isItem ? "*" : step}`;
    const isListed = own.some(Boolean);
    // Children that the schema does not list share one cached guide (key -1 or -2), so a huge list stays cheap.
    const name = isListed || (!isItem && this.#source.hinted.has(path)) ? step : isItem ? -1 : -2;
    let child = this.#children.get(name);
    if (!child) {
      const rest = this.#schemas.map((schema) => (isItem ? schema.items : schema.additionalProperties));
      child = new Guide(this.#source, isListed ? own : rest, path);
      this.#children.set(name, child);
    }
    return child;
  }

  /** Whether the schema shows that this value has no property or item called `step`. */
  rulesOut(step: string | number): boolean {
    const has = (test: (schema: JsonObject) => unknown): boolean => this.#schemas.some(test);
    if (has(({ type }) => type === "array")) return typeof step !== "number";
    if (has((schema) => schema.additionalProperties || schema.patternProperties || schema.anyOf || schema.oneOf))
      return false;
    return this.names.length > 0 && !has(({ properties }) => member(properties, step) !== undefined);
  }

  /** All of an object's entries: those that the schema lists, in its order, then the rest. */
  entriesOf(value: JsonObject): [string, Json][] {
    const names = new Set([...this.names.filter((name) => Object.hasOwn(value, name)), ...Object.keys(value)]);
    return [...names].map((name) => [name, value[name] as Json]);
  }
}
