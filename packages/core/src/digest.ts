import { hash } from "node:crypto";

/** The SHA-256 of a text's UTF-8 bytes, in lower-case hex. Import it as `#digest` where a browser needs it too. */
export function sha256(text: string): string {
  return hash("sha256", text);
}

/** The SHA-256 of hex-encoded bytes, in lower-case hex. */
export function sha256OfHex(digits: string): string {
  return hash("sha256", Buffer.from(digits, "hex"));
}
