/** `digest.ts` for the console. Not WebCrypto, which a page served over plain HTTP does not have. */
import { sha256 as hash } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const sha256 = (text: string): string => bytesToHex(hash(utf8ToBytes(text)));
export const sha256OfHex = (digits: string): string => bytesToHex(hash(hexToBytes(digits)));
