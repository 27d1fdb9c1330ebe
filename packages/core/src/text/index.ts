export { isSecretVariable, withholdCredentials } from "./credentials.ts";
export { compileGlob } from "./glob.ts";
export { type MarkedPiece, toMarkedPieces } from "./look-alike.ts";
export { characterOf, piecesToLine, quote, toLine } from "./visible.ts";
