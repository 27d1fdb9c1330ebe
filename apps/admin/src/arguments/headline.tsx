// biome-ignore-all lint/suspicious/noArrayIndexKey: a headline's parts never move

import { formatMeaning, type Headline as HeadlineParts, type Slot } from "@counterfoil/core/display";
import { directionOf } from "@counterfoil/core/text";
import type { ReactNode } from "react";
import { ExactText } from "./exact-text.tsx";

/** Strings that look like a number, a boolean or null are shown in quotes, to make their type clear. */
const READS_AS_JSON = /^(null|true|false|-?\d[\d.e+-]*)$/;

/** Renders an argument in a headline. The box around it stops a value from passing for the template's own text. */
export function SlotValue({ slot }: { slot: Slot }): ReactNode {
  const box = "rounded-md box-decoration-clone px-[0.3em] py-[0.05em]";
  if (slot.kind !== "value") {
    return (
      <span className={`${box} border border-edge border-dashed font-normal text-[0.85em] text-muted`}>
        <ExactText text={slot.name} /> {slot.kind === "absent" ? "not given" : "in the arguments"}
      </span>
    );
  }
  const { value, meaning } = slot;
  const exact =
    typeof value === "string" && !(value === "" || READS_AS_JSON.test(value)) ? (
      <ExactText text={value} as="value" />
    ) : (
      JSON.stringify(value)
    );
  return (
    <bdi dir="ltr" data-value className={`${box} bg-info-soft text-info`}>
      {meaning ? formatMeaning(meaning) : <span className="font-mono text-[0.92em]">{exact}</span>}
      {meaning && (meaning.kind !== "money" || meaning.isScaled) && (
        <span className="font-mono font-normal text-xs"> ({exact})</span>
      )}
    </bdi>
  );
}

export function Headline({ parts }: { parts: HeadlineParts }): ReactNode {
  const shown = parts.map((part, index) =>
    typeof part === "string" ? (
      <span key={index}>
        {/^\s/.test(part) && " "}
        {part.trim() && <ExactText text={part.trim()} />}
        {/\s$/.test(part) && " "}
      </span>
    ) : (
      <SlotValue key={index} slot={part} />
    ),
  );
  // The template's language sets the order of the parts. An argument cannot change it.
  return <bdi dir={directionOf(parts.filter((part) => typeof part === "string").join(" "))}>{shown}</bdi>;
}
