// biome-ignore-all lint/suspicious/noArrayIndexKey: a text's pieces never move
import { type Piece, piecesToLine, toPieces } from "@counterfoil/core/visible";
import { Fragment, type ReactNode } from "react";
import { Parts } from "./parts.tsx";

const MARK_WEIGHT = 20;

function Mark({ children }: { children: string }): ReactNode {
  return (
    <mark className="mx-0.5 rounded border border-warn/40 bg-warn-soft box-decoration-clone px-1 font-medium font-sans text-warn text-xs">
      {children}
    </mark>
  );
}

function show(piece: Piece): ReactNode {
  if (piece.kind === "text") return piece.text;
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

/** Long text in lengths that `Parts` can group, ending at a line break where there is one. */
function divide(piece: Piece): Piece[] {
  if (piece.kind !== "text" || piece.text.length <= 4000) return [piece];
  return (piece.text.match(/.{2000,3999}\n|.{1,4000}/gsu) ?? []).map((text) => ({ kind: "text", text }));
}

/** Someone else's text: all of it, inert, with a label for whatever could not be seen. */
export function ExactText({ text }: { text: string }): ReactNode {
  return (
    // Always from the left, or one Arabic letter in front would reorder a whole command.
    <bdi dir="ltr" className="whitespace-pre-wrap">
      <Parts
        items={toPieces(text).flatMap(divide)}
        weigh={(piece) => (piece.kind === "text" ? piece.text.length : MARK_WEIGHT)}
        plain={piecesToLine}
      >
        {(pieces) => pieces.map((piece, index) => <Fragment key={index}>{show(piece)}</Fragment>)}
      </Parts>
    </bdi>
  );
}
