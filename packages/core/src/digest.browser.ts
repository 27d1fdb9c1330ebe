/** The browser's version of `digest.ts`. It avoids WebCrypto, which pages served over plain HTTP lack. */
import { sha256 as hash } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const sha256 = (text: string): string => bytesToHex(hash(utf8ToBytes(text)));
export const sha256OfHex = (digits: string): string => bytesToHex(hash(hexToBytes(digits)));
