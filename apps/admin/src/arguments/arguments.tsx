import { Guide, meaningOf } from "@counterfoil/core/display";
import { isJsonObject, type Json, type JsonObject, type Path } from "@counterfoil/core/json";
import { toLine } from "@counterfoil/core/text";
import { Fragment, memo, type ReactNode } from "react";
import { ExactText } from "./exact-text.tsx";
import { LazyChunks } from "./lazy-chunks.tsx";
import { Annotation, kindOf, Leaf, Name } from "./value.tsx";

/** Deeper levels are numbered instead of indented, so that a phone still has room for the value. */
const INDENTED_LEVELS = 5;
/** Text longer than this takes the whole width, under its name. */
const BESIDE_LENGTH = 120;
/** A value this short is shown beside its name even on a phone. */
const SHORT_LENGTH = 12;
const MAX_ABSENT = 30;

type Child = [step: string | number, value: Json];

interface Place {
  args: JsonObject;
  path: Path;
  value: Json;
  guide: Guide;
}

function childrenOf(value: Json, guide = Guide.none): Child[] {
  if (Array.isArray(value)) return [...value.entries()];
  return isJsonObject(value) ? guide.entriesOf(value) : [];
}

function enter({ args, path, guide }: Place, [step, value]: Child): Place {
  return { args, path: [...path, step], value, guide: guide.child(step) };
}

function absentFrom({ value, guide }: Place): string[] {
  return isJsonObject(value) ? guide.names.filter((name) => !Object.hasOwn(value, name)) : [];
}

/** Lists the properties that the schema has and the action omits, since the tool will choose their values. */
function Absent({ place }: { place: Place }): ReactNode {
  const names = absentFrom(place);
  if (names.length === 0) return null;
  return (
    <p className={`text-muted text-xs leading-5 ${place.path.length === 0 ? "px-4 py-3" : "py-1.5"}`}>
      <Annotation>Not given: </Annotation>
      {names.slice(0, MAX_ABSENT).map((name, index) => {
        const assumed = JSON.stringify(place.guide.child(name).default);
        return (
          <Fragment key={name}>
            {index > 0 && <Annotation>, </Annotation>}
            <Name steps={[name]} />
            {assumed && assumed.length < 80 && <span className="font-sans"> (by default {toLine(assumed)})</span>}
          </Fragment>
        );
      })}
      {names.length > MAX_ABSENT && <Annotation> and {names.length - MAX_ABSENT} more</Annotation>}
    </p>
  );
}

function Entry({ place: outer, level }: { place: Place; level: number }): ReactNode {
  // Collapse nested single-child containers into one row (a › b › c), unless the schema has something to show.
  let place = outer;
  let children = childrenOf(place.value, place.guide);
  const isPlain = (): boolean => !place.guide.label && !place.guide.description && absentFrom(place).length === 0;
  for (let [only] = children; only && children.length === 1 && isPlain(); [only] = children) {
    place = enter(place, only);
    children = childrenOf(place.value, place.guide);
  }

  const { args, path, value, guide } = place;
  const steps = <Name steps={path.slice(outer.path.length - 1)} />;
  const name = (
    <span className="min-w-0 overflow-clip">
      {level > INDENTED_LEVELS && <Annotation>level {level} · </Annotation>}
      {guide.label && (
        <span className="mr-2 font-sans text-sm">
          <ExactText text={guide.label} />
        </span>
      )}
      {guide.label ? (
        <span className="inline-block font-normal text-muted text-xs">{steps}</span>
      ) : (
        <span className="text-muted">{steps}</span>
      )}
    </span>
  );
  // In a list, show the description only on the first item.
  const description = guide.description && !path.some((step) => typeof step === "number" && step > 0) && (
    <p className="mt-0.5 overflow-clip font-sans text-muted text-xs leading-5">
      <ExactText text={guide.description} />
    </p>
  );
  const spacing = level === 1 ? "px-4 py-3" : "py-1.5";

  if (children.length > 0) {
    return (
      <div className={spacing}>
        <dt className="flex items-baseline justify-between gap-3 font-medium">
          {name}
          <Annotation>{kindOf(value, children.length)}</Annotation>
        </dt>
        <dd>
          {description}
          <div className={level < INDENTED_LEVELS ? "mt-1.5 border-l-2 pl-3" : "mt-1.5 border-b border-dashed"}>
            <Entries place={place} entries={children} level={level + 1} />
          </div>
        </dd>
      </div>
    );
  }
  const isWide = typeof value === "string" && (value.length > BESIDE_LENGTH || value.includes("\n"));
  const isShort = String(value).length <= SHORT_LENGTH && level <= 3 && !guide.description && !guide.hint.format;
  const columns = isWide
    ? "grid-cols-1"
    : `${isShort ? "grid-cols-[2fr_3fr]" : "grid-cols-1"} @lg:grid-cols-[13rem_minmax(0,1fr)]`;
  return (
    <div className={`grid items-baseline gap-x-4 gap-y-0.5 ${columns} ${spacing}`}>
      <dt className="flex font-medium">{name}</dt>
      <dd>
        <Leaf
          value={value}
          meaning={meaningOf(args, path, value, guide.hint)}
          isBoxed={isWide || guide.hint.format === "code"}
        />
        {description}
        <Absent place={place} />
      </dd>
    </div>
  );
}

const ROW_WEIGHT = 30;
const weights = new WeakMap<object, number>();

/** Estimates a value's rendered size. The result is cached, or a deep value would be walked at every level. */
function weigh([step, value]: Child): number {
  const own = ROW_WEIGHT + String(step).length;
  if (typeof value !== "object" || value === null) return own + String(value).length;
  if (!weights.has(value))
    weights.set(
      value,
      childrenOf(value).reduce((sum, child) => sum + weigh(child), 0),
    );
  return own + (weights.get(value) ?? 0);
}

function Entries({ place, entries, level }: { place: Place; entries: Child[]; level: number }): ReactNode {
  return (
    <>
      <LazyChunks items={entries} weigh={weigh} isNested={level > 1} plain={(part) => toLine(JSON.stringify(part))}>
        {(part) => (
          <dl className={level === 1 ? "divide-y" : undefined}>
            {part.map((child) => (
              <Entry key={child[0]} place={enter(place, child)} level={level} />
            ))}
          </dl>
        )}
      </LazyChunks>
      <Absent place={place} />
    </>
  );
}

/** Renders all of an action's arguments. The `guide` orders and labels them, but cannot hide any. */
export const Arguments = memo(function Arguments({ args, guide }: { args: JsonObject; guide: Guide }): ReactNode {
  const place = { args, path: [], value: args, guide };
  const entries = childrenOf(args, guide);
  return (
    <div className="@container divide-y font-mono text-[13px] leading-6">
      {entries.length > 0 ? (
        <Entries place={place} entries={entries} level={1} />
      ) : (
        <>
          <p className="px-4 py-3 font-sans text-muted text-sm">This action has no arguments.</p>
          <Absent place={place} />
        </>
      )}
    </div>
  );
});
