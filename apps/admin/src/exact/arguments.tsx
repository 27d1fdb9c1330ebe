import type { Json, JsonObject } from "@counterfoil/core/json/value";
import { toLine } from "@counterfoil/core/visible";
import { Fragment, memo, type ReactNode } from "react";
import { ExactText } from "./exact-text.tsx";
import { Parts } from "./parts.tsx";

/** Deeper levels are numbered instead of indented, so that a phone still has room for the value. */
const INDENTED_LEVELS = 5;

type Step = string | number;

function childrenOf(value: Json): [Step, Json][] {
  if (Array.isArray(value)) return [...value.entries()];
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

function Aside({ children }: { children: ReactNode }): ReactNode {
  return <span className="whitespace-nowrap font-normal font-sans text-muted text-xs">{children}</span>;
}

function Name({ steps }: { steps: Step[] }): ReactNode {
  return steps.map((step, index) => (
    <Fragment key={index}>
      {index > 0 && <Aside> › </Aside>}
      <wbr />
      {typeof step === "number" ? (
        <Aside>item {step + 1}</Aside>
      ) : step === "" ? (
        <Aside>empty name</Aside>
      ) : (
        <ExactText text={step} isValue />
      )}
    </Fragment>
  ));
}

function kindOf(value: Json, size: number): string {
  if (typeof value === "string") return value === "" ? "empty text" : "text";
  if (value === null) return "no value";
  if (typeof value !== "object") return typeof value;
  const [container, part] = Array.isArray(value) ? ["list", "item"] : ["object", "field"];
  return size === 0 ? `empty ${container}` : `${size} ${part}${size > 1 ? "s" : ""}`;
}

function Entry({ step, value: outer, level }: { step: Step; value: Json; level: number }): ReactNode {
  // A chain of containers that each hold one thing reads better as one path.
  const steps = [step];
  let value = outer;
  let children = childrenOf(value);
  for (let [only] = children; only && children.length === 1; [only] = children) {
    steps.push(only[0]);
    value = only[1];
    children = childrenOf(value);
  }

  const kind = <Aside>{kindOf(value, children.length)}</Aside>;
  const name = (
    <>
      {level > INDENTED_LEVELS && <Aside>level {level} · </Aside>}
      <Name steps={steps} />
    </>
  );
  const spacing = level === 1 ? "px-4 py-3" : "py-1.5";
  if (children.length > 0) {
    return (
      <div className={spacing}>
        <dt className="flex items-baseline justify-between gap-3 font-medium">
          <span className="min-w-0 overflow-clip">{name}</span>
          {kind}
        </dt>
        <dd className={level < INDENTED_LEVELS ? "mt-1.5 border-l-2 pl-3" : "mt-1.5 border-b border-dashed"}>
          <Entries entries={children} level={level + 1} />
        </dd>
      </div>
    );
  }
  return (
    <div className={`grid items-baseline gap-x-4 gap-y-1 sm:grid-cols-[11rem_minmax(0,1fr)] ${spacing}`}>
      <dt className="overflow-clip font-medium">{name}</dt>
      <dd className="flex items-baseline justify-between gap-3">
        {/* Clipped only so that stacked accents cannot paint over a neighbour. The text itself wraps. */}
        <span className={`min-w-0 overflow-clip ${typeof value === "string" ? "" : "text-info"}`}>
          {typeof value === "string" ? <ExactText text={value} isValue /> : JSON.stringify(value)}
        </span>
        {kind}
      </dd>
    </div>
  );
}

const ROW_WEIGHT = 30;
const weights = new WeakMap<object, number>();

/** Remembered, or a deep value would be walked again at every level. */
function weigh([step, value]: [Step, Json]): number {
  const own = ROW_WEIGHT + String(step).length;
  if (typeof value !== "object" || value === null) return own + String(value).length;
  if (!weights.has(value))
    weights.set(
      value,
      childrenOf(value).reduce((sum, child) => sum + weigh(child), 0),
    );
  return own + (weights.get(value) ?? 0);
}

function Entries({ entries, level }: { entries: [Step, Json][]; level: number }): ReactNode {
  return (
    <Parts items={entries} weigh={weigh} plain={(part) => toLine(JSON.stringify(part))}>
      {(part) => (
        <dl className={level === 1 ? "divide-y" : undefined}>
          {part.map(([step, value]) => (
            <Entry key={step} step={step} value={value} level={level} />
          ))}
        </dl>
      )}
    </Parts>
  );
}

/** Every argument, from the same text that the fingerprint covers. Nothing is folded away or cut. */
export const Arguments = memo(function Arguments({ canonicalArgs }: { canonicalArgs: string }): ReactNode {
  const entries = childrenOf(JSON.parse(canonicalArgs) as JsonObject);
  if (entries.length === 0) return <p className="px-4 py-3 text-muted">This action has no arguments.</p>;
  return (
    <div className="divide-y font-mono text-[13px] leading-6">
      <Entries entries={entries} level={1} />
    </div>
  );
});
