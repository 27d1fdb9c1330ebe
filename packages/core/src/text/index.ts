export { isSecretVariable, withholdCredentials } from "./credentials.ts";
export { type Direction, directionOf, type Phrase, toPhrases } from "./direction.ts";
export { compileGlob } from "./glob.ts";
export { type MarkedPiece, toMarkedPieces } from "./marked.ts";
export { characterOf, piecesToLine, quote, toLine } from "./visible.ts";
