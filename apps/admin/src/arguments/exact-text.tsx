// biome-ignore-all lint/suspicious/noArrayIndexKey: a text's pieces never move
import {
  characterOf,
  directionOf,
  type MarkedPiece,
  type Phrase,
  piecesToLine,
  toMarkedPieces,
  toPhrases,
} from "@counterfoil/core/text";
import { Fragment, memo, type ReactNode } from "react";
import { LazyChunks } from "./lazy-chunks.tsx";

const MARK_WEIGHT = 20;
const MAX_SIGNS = 8;
/** Right-to-left text that is longer than this gets a block of its own, so that its lines start at the right. */
const INLINE_LENGTH = 80;

type Part = MarkedPiece | Phrase;

/** A label. It is isolated, so that its Latin letters cannot reorder right-to-left text around it. */
function Mark({ children }: { children: ReactNode }): ReactNode {
  return (
    <mark
      dir="ltr"
      className="mx-0.5 rounded border border-warn/40 bg-warn-soft box-decoration-clone px-1 font-medium font-sans text-warn text-xs"
    >
      {children}
    </mark>
  );
}

const SIGNS: Record<string, string> = { "\n": "↵", "\t": "⇥", "\r": "CR" };
const DIRECTION_SIGNS: Record<string, string> = { "U+200E": "LRM", "U+200F": "RLM", "U+061C": "ALM" };

/** A small symbol for a character that is too common to get a warning label, such as a line break. */
function Sign({ sign, children }: { sign: string | undefined; children?: ReactNode }): ReactNode {
  return (
    <span
      data-sign={sign}
      className="before:mx-px before:rounded before:bg-info-soft before:px-0.5 before:text-info before:[unicode-bidi:isolate] before:content-[attr(data-sign)]"
    >
      {children}
    </span>
  );
}

/** In a value, a real line break gets a symbol, unlike a wrapped line. */
function withBreaks(text: string): ReactNode {
  return text.split(/(\n)/).map((part, index) =>
    part === "\n" ? (
      <Sign key={index} sign={SIGNS[part]}>
        {part}
      </Sign>
    ) : (
      part
    ),
  );
}

function showBlank(text: string): ReactNode {
  const { length, 0: character } = text;
  return (
    <>
      <Mark>{`${length} ${character === " " ? "space" : "line break"}${length > 1 ? "s" : ""}`}</Mark>
      {character === "\n" && "\n"}
    </>
  );
}

function show(part: Part, isValue: boolean): ReactNode {
  switch (part.kind) {
    case "text":
      return isValue ? withBreaks(part.text) : part.text;
    case "phrase":
      return <bdi>{showAll(part.pieces, isValue)}</bdi>;
    case "blank":
      return isValue && part.text === "\n" ? withBreaks(part.text) : showBlank(part.text);
    case "direction":
      return <Sign sign={DIRECTION_SIGNS[part.codePoint]} />;
    case "punycode":
      return (
        <Mark>
          in ASCII: <span className="font-mono">{part.text}</span>
        </Mark>
      );
    case "quiet":
      return (
        <span title={part.note} className="border-edge border-b border-dotted">
          {part.text}
        </span>
      );
    case "lookalike":
      return (
        <Mark>
          <bdi className="font-mono text-[13px] underline decoration-wavy">{part.text}</bdi> {part.name}{" "}
          {part.codePoint}
        </Mark>
      );
    case "hidden": {
      const { codePoint, name, count } = part;
      const sign = isValue && count <= MAX_SIGNS && SIGNS[characterOf(codePoint)];
      if (sign) return Array.from({ length: count }, (_, index) => <Sign key={index} sign={sign} />);
      return <Mark>{[codePoint, name, count > 1 && `× ${count}`].filter(Boolean).join(" ")}</Mark>;
    }
  }
}

function showAll(parts: Part[], isValue: boolean): ReactNode {
  return parts.map((part, index) => <Fragment key={index}>{show(part, isValue)}</Fragment>);
}

/** Splits long text into pieces small enough for `LazyChunks`, at line breaks where possible. */
function divide(part: Part): Part[] {
  if (part.kind !== "text" || part.text.length <= 4000) return [part];
  return (part.text.match(/.{2000,3999}\n|.{1,4000}/gsu) ?? []).map((text) => ({ kind: "text", text }));
}

const piecesOf = (part: Part): MarkedPiece[] => (part.kind === "phrase" ? part.pieces : [part]);

const weigh = (part: Part): number =>
  piecesOf(part).reduce((sum, piece) => sum + (piece.kind === "text" ? piece.text.length : MARK_WEIGHT), 0);

interface ExactTextProps {
  text: string;
  /** An argument's value shows its line breaks and tabs. A name does too, and is judged as an identifier throughout. */
  as?: "prose" | "value" | "name";
}

/** Renders untrusted text in full, with a visible label on each character that could mislead. */
export const ExactText = memo(function ExactText({ text, as = "prose" }: ExactTextProps): ReactNode {
  const direction = directionOf(text);
  const isBlock = direction === "rtl" && as === "value" && (text.length > INLINE_LENGTH || text.includes("\n"));
  return (
    <bdi dir={direction} className={`whitespace-pre-wrap ${isBlock ? "block text-start" : ""}`}>
      <LazyChunks
        items={toPhrases(text, toMarkedPieces(text, as === "name"), direction).flatMap(divide)}
        weigh={weigh}
        plain={(parts) => piecesToLine(parts.flatMap(piecesOf).filter(({ kind }) => kind !== "punycode"))}
      >
        {(parts) => showAll(parts, as !== "prose")}
      </LazyChunks>
    </bdi>
  );
});
