// biome-ignore-all lint/suspicious/noArrayIndexKey: a text's pieces never move
import { characterOf, type MarkedPiece, piecesToLine, toMarkedPieces } from "@counterfoil/core/text";
import { Fragment, memo, type ReactNode } from "react";
import { LazyChunks } from "./lazy-chunks.tsx";

const MARK_WEIGHT = 20;
const MAX_SIGNS = 8;

function Mark({ children }: { children: ReactNode }): ReactNode {
  return (
    <mark className="mx-0.5 rounded border border-warn/40 bg-warn-soft box-decoration-clone px-1 font-medium font-sans text-warn text-xs">
      {children}
    </mark>
  );
}

const SIGNS: Record<string, string> = { "\n": "↵", "\t": "⇥", "\r": "CR" };

/** Shows a line break, tab or carriage return as a small symbol. They are too common to get a warning label. */
function Sign({ of }: { of: string }): ReactNode {
  return (
    <span
      data-sign={SIGNS[of]}
      className="before:mx-px before:rounded before:bg-info-soft before:px-0.5 before:text-info before:content-[attr(data-sign)]"
    >
      {of === "\n" && of}
    </span>
  );
}

const RIGHT_TO_LEFT = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]`;
const BREAK_OR_PHRASE = new RegExp(String.raw`(\n|${RIGHT_TO_LEFT}+(?: ${RIGHT_TO_LEFT}+)*)`, "u");

/**
 * Renders a value so that layout cannot mislead. A real line break gets a symbol, unlike a wrapped line, and each
 * right-to-left phrase is isolated, so that it cannot reorder the numbers and signs around it.
 */
function literally(text: string): ReactNode {
  return text.split(BREAK_OR_PHRASE).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part !== "\n") return <bdi key={index}>{part}</bdi>;
    return <Sign key={index} of={part} />;
  });
}

function show(piece: MarkedPiece, isValue: boolean): ReactNode {
  if (piece.kind === "text") return isValue ? literally(piece.text) : piece.text;
  if (isValue && piece.kind === "blank" && piece.text === "\n") return <Sign of={piece.text} />;
  if (isValue && piece.kind === "hidden" && piece.count <= MAX_SIGNS) {
    const character = characterOf(piece.codePoint);
    if (character in SIGNS)
      return Array.from({ length: piece.count }, (_, index) => <Sign key={index} of={character} />);
  }
  if (piece.kind === "lookalike") {
    return (
      <Mark>
        <bdi className="font-mono text-[13px] underline decoration-wavy">{piece.text}</bdi> {piece.name}{" "}
        {piece.codePoint}
      </Mark>
    );
  }
  if (piece.kind === "hidden") {
    return (
      <Mark>{[piece.codePoint, piece.name, piece.count > 1 && `× ${piece.count}`].filter(Boolean).join(" ")}</Mark>
    );
  }
  const { length, 0: character } = piece.text;
  return (
    <>
      <Mark>{`${length} ${character === " " ? "space" : "line break"}${length > 1 ? "s" : ""}`}</Mark>
      {character === "\n" && "\n"}
    </>
  );
}

/** Splits long text into pieces small enough for `LazyChunks`, at line breaks where possible. */
function divide(piece: MarkedPiece): MarkedPiece[] {
  if (piece.kind !== "text" || piece.text.length <= 4000) return [piece];
  return (piece.text.match(/.{2000,3999}\n|.{1,4000}/gsu) ?? []).map((text) => ({ kind: "text", text }));
}

/** Renders untrusted text in full, with a visible label on each invisible or look-alike character. */
export const ExactText = memo(function ExactText({
  text,
  isValue = false,
}: {
  text: string;
  isValue?: boolean;
}): ReactNode {
  return (
    <bdi dir={isValue ? "ltr" : "auto"} className="whitespace-pre-wrap">
      <LazyChunks
        items={toMarkedPieces(text).flatMap(divide)}
        weigh={(piece) => (piece.kind === "text" ? piece.text.length : MARK_WEIGHT)}
        plain={piecesToLine}
      >
        {(pieces) => pieces.map((piece, index) => <Fragment key={index}>{show(piece, isValue)}</Fragment>)}
      </LazyChunks>
    </bdi>
  );
});
