import { type Guide, type Meaning, meaningOf, member } from "@counterfoil/core/display";
import { canonicalJson, differences, formatPath, type Json, type JsonObject, type Path } from "@counterfoil/core/json";
import { memo, type ReactNode } from "react";
import { ExactText } from "./exact-text.tsx";
import { Annotation, Leaf, Name } from "./value.tsx";

const MAX_CHANGES = 50;

/** Trims two multi-line strings to the lines from their first difference to their last. */
function narrow(values: (Json | undefined)[]): { shown: (Json | undefined)[]; fromLine?: number } {
  const [before, after] = values.map((value) => (typeof value === "string" ? value.split("\n") : []));
  if (!before || !after || before.length < 2 || after.length < 2) return { shown: values };
  const shared = Math.min(before.length, after.length) - 1;
  let [start, end] = [0, 0];
  while (start < shared && before[start] === after[start]) start++;
  while (start + end < shared && before.at(-1 - end) === after.at(-1 - end)) end++;
  return {
    shown: [before, after].map((lines) => lines.slice(start, lines.length - end).join("\n")),
    fromLine: start + 1,
  };
}

function Side({
  label,
  tone,
  value,
  meaning,
}: {
  label: string;
  tone: string;
  value: Json | undefined;
  meaning?: Meaning;
}): ReactNode {
  return (
    <div className={`min-w-0 rounded-md border-l-2 bg-sunken/60 px-2.5 py-1 ${tone}`}>
      <Annotation>{label}</Annotation>
      {value === undefined ? (
        <p className="font-sans text-muted italic">not given</p>
      ) : typeof value === "object" && value !== null ? (
        <div className="text-info">
          <ExactText text={canonicalJson(value)} as="name" />
        </div>
      ) : (
        <Leaf value={value} meaning={meaning} />
      )}
    </div>
  );
}

interface ChangesProps {
  before: JsonObject;
  after: JsonObject;
  guide: Guide;
  /** With more differences than this, the list starts collapsed. */
  openUpTo?: number;
  beforeLabel: string;
  afterLabel: string;
}

/** A field-by-field diff of two sets of arguments. */
export const Changes = memo(function Changes({
  before,
  after,
  guide,
  openUpTo = MAX_CHANGES + 1,
  beforeLabel,
  afterLabel,
}: ChangesProps): ReactNode {
  const paths: Path[] = [];
  for (const path of differences(before, after, [])) if (paths.push(path) > MAX_CHANGES) break;
  if (paths.length === 0) return <p className="font-medium text-warn">The arguments are exactly the same.</p>;
  const place = ([name]: Path): number => guide.names.indexOf(String(name)) + 1 || guide.names.length + 1;
  const list = (
    <>
      <dl className="grid grid-cols-1 gap-3 font-mono text-[13px] leading-6">
        {paths
          .slice(0, MAX_CHANGES)
          .sort((a, b) => place(a) - place(b))
          .map((path) => {
            const { shown, fromLine } = narrow([before, after].map((args) => path.reduce(member, args)));
            const { hint } = path.reduce((outer, step) => outer.child(step), guide);
            const [was, is] = [before, after].map((args, side) => meaningOf(args, path, shown[side] ?? null, hint));
            return (
              <div key={path.join("\0") + formatPath(path)}>
                <dt className="overflow-clip font-medium">
                  <Name steps={path} /> {fromLine && <Annotation>from line {fromLine}</Annotation>}
                </dt>
                <dd className="mt-0.5 grid grid-cols-1 gap-2 sm:grid-cols-2">
                  <Side label={beforeLabel} tone="border-edge" value={shown[0]} meaning={was} />
                  <Side label={afterLabel} tone="border-warn" value={shown[1]} meaning={is} />
                </dd>
              </div>
            );
          })}
      </dl>
      {paths.length > MAX_CHANGES && <p className="text-muted">These are the first {MAX_CHANGES} differences.</p>}
    </>
  );
  if (paths.length <= openUpTo) return list;
  return (
    <details className="open:[&>summary]:mb-3">
      <summary className="cursor-pointer text-info">
        {paths.length > MAX_CHANGES ? "Many" : paths.length} fields differ
      </summary>
      {list}
    </details>
  );
});
