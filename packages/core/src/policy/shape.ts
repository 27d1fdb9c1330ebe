/** Infers a value's possible types from JSON Schemas. When unsure it allows anything, to avoid false errors. */
import { member, resolve } from "../display/guide.ts";
import { isJsonObject, type Json, type JsonObject } from "../json/value.ts";

const JSON_KINDS = ["null", "boolean", "number", "string", "array", "object"] as const;
export type Kind = (typeof JSON_KINDS)[number] | "timestamp" | "duration" | "bytes" | "type";

export interface Shape {
  /** The types that the value can have. It is empty if the schema allows no value here. */
  kinds: readonly Kind[];
  /** Whether the value, when it is a string, always has the format `date-time`. */
  isDateTime?: boolean;
  /** Returns false if the schema's `type`, `enum` or `const` rules this value out. */
  canBe(value: Json): boolean;
  /** The shape of an object's field called `name`, or of any field if no name is given. */
  field(name?: string): Shape;
  item(): Shape;
}

export function ofKinds(kinds: readonly Kind[], item?: Shape): Shape {
  return { kinds, canBe: () => true, field: () => ANYTHING, item: () => item ?? ANYTHING };
}

export const ANYTHING: Shape = ofKinds(JSON_KINDS);

export function kindOf(value: Json): Kind {
  return value === null ? "null" : Array.isArray(value) ? "array" : (typeof value as Kind);
}

/** One combination of anyOf and oneOf choices. A value on this branch must match all of `parts`. */
interface Branch {
  root: JsonObject;
  parts: JsonObject[];
}

/** Subschemas that a value must all match, with the tool's whole schema for resolving `$ref`. */
type Constraint = [root: JsonObject, schemas: Json[]];

/** Replaces a `$ref` that cannot be resolved. It allows any field. */
const UNKNOWN: JsonObject = { additionalProperties: true };
const MAY_ADD_FIELDS = ["patternProperties", "if", "dependentSchemas", "dependencies"];

const listOf = (value: Json | undefined, otherwise: Json[] = []): Json[] => (Array.isArray(value) ? value : otherwise);
const valuesOf = (part: JsonObject): Json[] | undefined =>
  part.const === undefined ? (part.enum as Json[] | undefined) : [part.const];

function admitsKind(part: JsonObject, kind: Kind): boolean {
  const types = [part.type ?? kind, part.nullable ? "null" : []].flat();
  const isOfType = types.includes(kind) || (kind === "number" && types.includes("integer"));
  return isOfType && (valuesOf(part)?.some((value) => kindOf(value) === kind) ?? true);
}

const admits = ({ parts }: Branch, kind: Kind): boolean => parts.every((part) => admitsKind(part, kind));

/** @param isRoot True for top-level arguments, where the gate refuses unlisted names (see `closeRoot`). */
function schemasOfField({ parts }: Branch, name: string | undefined, isRoot: boolean): Json[] {
  if (name === undefined)
    return parts.map((part) =>
      part.properties || part.patternProperties ? true : (part.additionalProperties ?? true),
    );
  const isAdmittedBy = (part: JsonObject): unknown =>
    member(part.properties, name) !== undefined ||
    listOf(part.required).includes(name) ||
    part.additionalProperties ||
    part.unevaluatedProperties ||
    MAY_ADD_FIELDS.some((keyword) => keyword in part);
  const isClosed = parts.some((part) => (isRoot && part.properties) || part.unevaluatedProperties === false);
  if (isClosed && !parts.some(isAdmittedBy)) return [false];
  return parts.map(
    (part) => member(part.properties, name) ?? (part.patternProperties ? true : (part.additionalProperties ?? true)),
  );
}

function schemasOfItem({ parts }: Branch): Json[] {
  return parts.map(({ prefixItems, items }) => (prefixItems || Array.isArray(items) ? true : (items ?? true)));
}

/** Caps the work on untrusted schemas, whose alternatives multiply. Past the cap, every shape is ANYTHING. */
const MAX_STEPS = 5_000_000;

export class SchemaReader {
  #stepsLeft = MAX_STEPS;

  /** The shape of arguments that match at least one of these schemas. */
  argumentsOf(inputSchemas: readonly JsonObject[]): Shape {
    return this.#shapeOf(
      inputSchemas.map((root) => [root, [root]]),
      true,
    );
  }

  #spend(steps: number): boolean {
    this.#stepsLeft -= steps;
    return this.#stepsLeft > 0;
  }

  #branchesOf(constraints: Constraint[]): Branch[] | undefined {
    const branches: Branch[] = [];
    const open = constraints.map(([root, todo]) => ({ root, todo, parts: [] as JsonObject[] }));
    for (let next = open.pop(); next; next = open.pop()) {
      const { root, parts } = next;
      if (next.todo.includes(false)) continue;
      const [part, ...rest] = next.todo.filter(isJsonObject).filter((schema) => !parts.includes(schema));
      if (!part) {
        branches.push({ root, parts });
        continue;
      }
      const always = [...rest, ...listOf(part.allOf), part.$ref ? (resolve(root, part.$ref) ?? UNKNOWN) : true];
      const [anyOf, oneOf] = [listOf(part.anyOf, [true]), listOf(part.oneOf, [true])];
      const size = (always.length + 1) * (parts.length + 1) + (valuesOf(part)?.length ?? 0);
      if (!this.#spend(anyOf.length * oneOf.length * size)) return undefined;
      for (const first of anyOf)
        for (const second of oneOf) open.push({ root, parts: [...parts, part], todo: [...always, first, second] });
    }
    return branches;
  }

  #shapeOf(constraints: Constraint[], isRoot = false): Shape {
    const branches = this.#branchesOf(constraints);
    if (!branches) return ANYTHING;
    const size = branches
      .flatMap(({ parts }) => parts)
      .reduce((sum, part) => sum + (valuesOf(part) ?? listOf(part.required)).length, branches.length);
    const inside = (kind: Kind, schemasOf: (branch: Branch) => Json[]): Shape =>
      this.#spend(size)
        ? this.#shapeOf(branches.filter((one) => admits(one, kind)).map((one) => [one.root, schemasOf(one)]))
        : ANYTHING;
    const fields = new Map<string | undefined, Shape>();
    const texts = branches.filter((branch) => admits(branch, "string"));
    let item: Shape | undefined;
    return {
      isDateTime: texts.length > 0 && texts.every(({ parts }) => parts.some(({ format }) => format === "date-time")),
      kinds: JSON_KINDS.filter((kind) => branches.some((branch) => admits(branch, kind))),
      canBe: (value) =>
        !this.#spend(size) ||
        branches.some(
          (one) => admits(one, kindOf(value)) && one.parts.every((part) => valuesOf(part)?.includes(value) ?? true),
        ),
      field: (name) =>
        fields.getOrInsertComputed(name, () => inside("object", (branch) => schemasOfField(branch, name, isRoot))),
      item: () => (item ??= inside("array", schemasOfItem)),
    };
  }
}
