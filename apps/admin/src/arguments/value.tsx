import { formatMeaning, type Meaning } from "@counterfoil/core/display";
import type { Json, Path } from "@counterfoil/core/json";
import { Fragment, type ReactNode } from "react";
import { ExactText } from "./exact-text.tsx";

/** The console's own text among untrusted values. It has a different font, so that a value cannot imitate it. */
export function Annotation({ children }: { children: ReactNode }): ReactNode {
  return <span className="whitespace-nowrap font-normal font-sans text-muted text-xs">{children}</span>;
}

export function Name({ steps }: { steps: Path }): ReactNode {
  return steps.map((step, index) => (
    <Fragment key={index}>
      {index > 0 && <Annotation> › </Annotation>}
      <wbr />
      {typeof step === "number" ? (
        <Annotation>item {step + 1}</Annotation>
      ) : step === "" ? (
        <Annotation>empty name</Annotation>
      ) : (
        <ExactText text={step} as="name" />
      )}
    </Fragment>
  ));
}

export function kindOf(value: Json, size: number): string {
  if (typeof value === "string") return value === "" ? "empty text" : "text";
  if (value === null) return "no value";
  if (typeof value !== "object") return typeof value;
  const [container, part] = Array.isArray(value) ? ["list", "item"] : ["object", "field"];
  return size === 0 ? `empty ${container}` : `${size} ${part}${size > 1 ? "s" : ""}`;
}

/** Renders a scalar or an empty container. A formatted amount or time is shown beside the raw value, never instead. */
export function Leaf({ value, meaning, isBoxed }: { value: Json; meaning?: Meaning; isBoxed?: boolean }): ReactNode {
  const isText = typeof value === "string";
  const exact = isText ? (
    <ExactText text={value} as="value" />
  ) : (
    <span className="text-info">{JSON.stringify(value)}</span>
  );
  return (
    <div className="flex items-baseline justify-between gap-3">
      {/* Clipped only so that stacked accents cannot paint over a neighbour. The text itself wraps. */}
      <div
        className={`min-w-0 overflow-clip ${isBoxed && isText ? "flex-1 rounded-md border bg-sunken px-2.5 py-1.5" : ""}`}
      >
        {meaning && (
          <>
            <strong className="mr-2 font-sans font-semibold text-sm">{formatMeaning(meaning)}</strong>{" "}
            <Annotation>exactly </Annotation>
          </>
        )}
        {exact}
      </div>
      <Annotation>{kindOf(value, 0)}</Annotation>
    </div>
  );
}
