// biome-ignore-all lint/suspicious/noArrayIndexKey: a text's pieces never move
import { type Piece, toPieces } from "@counterfoil/core/visible";
import { Fragment, type ReactNode } from "react";

function Mark({ children }: { children: string }): ReactNode {
  return (
    <mark
      dir="ltr"
      className="mx-0.5 rounded border border-warn/40 bg-warn-soft box-decoration-clone px-1 font-medium font-sans text-warn text-xs"
    >
      {children}
    </mark>
  );
}

function Blank({ text }: { text: string }): ReactNode {
  const runs = text.match(/ +|\n+/g) ?? [];
  return (
    <>
      {runs.map((run, index) => (
        <Mark
          key={index}
        >{`${run.length} ${run[0] === " " ? "space" : "line break"}${run.length > 1 ? "s" : ""}`}</Mark>
      ))}
      {text.includes("\n") && "\n"}
    </>
  );
}

function show(piece: Piece): ReactNode {
  if (piece.kind === "text") return piece.text;
  if (piece.kind === "blank") return <Blank text={piece.text} />;
  return <Mark>{[piece.codePoint, piece.name, piece.count > 1 && `× ${piece.count}`].filter(Boolean).join(" ")}</Mark>;
}

/** Someone else's text: all of it, inert, with a label for whatever could not be seen. */
export function ExactText({ text }: { text: string }): ReactNode {
  return (
    <bdi className="whitespace-pre-wrap">
      {toPieces(text).map((piece, index) => (
        <Fragment key={index}>{show(piece)}</Fragment>
      ))}
    </bdi>
  );
}
