import { isJsonObject, type Json, type JsonObject } from "../json/value.ts";

export interface Hint {
  label?: string;
  format?: "money" | "time" | "code";
  /** With money: an ISO 4217 code, or the path of the argument that holds one. */
  currency?: string;
  currencyFrom?: string;
  /** With money: the value counts cents, or whatever the currency's smallest unit is. */
  minorUnits?: boolean;
  /** With a time that is a number: what it counts since 1970. */
  unit?: "seconds" | "milliseconds";
}

export interface Display {
  /** Such as `Refund {amount} to order {order.id}`. */
  headline?: string;
  /** By path, with `*` for each item of a list: `lines.*.price`. */
  fields?: Record<string, Hint>;
}

interface Source {
  root: JsonObject;
  hints: Map<string, Hint>;
  /** Each path that has a hint at or below it. */
  hinted: Set<string>;
}

/** An own member: never what an object inherits. */
export function member(value: Json | undefined, step: string | number): Json | undefined {
  const has = typeof value === "object" && value !== null && Object.hasOwn(value, step);
  return has && !(Array.isArray(value) && step === "length") ? (value as JsonObject)[step] : undefined;
}

/** What a `$ref` within `root` points to. */
export function resolve(root: JsonObject, reference: Json | undefined): Json | undefined {
  if (typeof reference !== "string" || !/^#(\/|$)/.test(reference)) return undefined;
  const steps = reference.split("/").slice(1);
  return steps.reduce<Json | undefined>(
    (at, step) => member(at, step.replaceAll("~1", "/").replaceAll("~0", "~")),
    root,
  );
}

/** A guide is only for reading by, so a schema cannot make it slow. */
const MAX_PARTS = 32;
const MAX_TEXT = 2000;

const firstOf = (list: Json | undefined): Json[] => (Array.isArray(list) ? list.slice(0, MAX_PARTS) : []);

/** The schemas that surely apply. Of a real choice, none is taken: another branch's label would mislead. */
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

/** Remembered, since a schema that refers to itself is met again at each level. */
function namesOf(properties: JsonObject): string[] {
  if (!listed.has(properties)) listed.set(properties, Object.keys(properties).slice(0, MAX_TEXT));
  return listed.get(properties) as string[];
}

/** What a tool's schema and hints say about one place in its arguments. */
export class Guide {
  static readonly none = Guide.of({}, {});

  readonly label: string | undefined;
  readonly description: string | undefined;
  /** What the tool says that it assumes when this is not given. */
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
    // All that the schema does not list by name share one guide, so a huge list costs no more than a short one.
    const name = isListed || (!isItem && this.#source.hinted.has(path)) ? step : isItem ? -1 : -2;
    let child = this.#children.get(name);
    if (!child) {
      const rest = this.#schemas.map((schema) => (isItem ? schema.items : schema.additionalProperties));
      child = new Guide(this.#source, isListed ? own : rest, path);
      this.#children.set(name, child);
    }
    return child;
  }

  /** Whether the schema says that there is nothing by this name here. */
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
