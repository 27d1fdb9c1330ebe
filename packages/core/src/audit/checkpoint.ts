/** Signed checkpoints of the audit log, in the formats c2sp.org/tlog-checkpoint and c2sp.org/signed-note. */
import { ed25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { base64, hex } from "@scure/base";
import { Refusal } from "../refusal.ts";
import { quote } from "../text/visible.ts";
import type { Head } from "./merkle.ts";

const ED25519 = Uint8Array.of(1);
const ORIGIN_PREFIX = "counterfoil/";
const KEY = /^([^\s+]+)\+([0-9a-f]{8})\+(A[Q-Za-f][A-Za-z0-9+/]{42})$/;
const BODY = /^([^\n]+)\n(0|[1-9]\d{0,14})\n([A-Za-z0-9+/]{42}[AEIMQUYcgkosw048]=)\n/;

export interface PublicKey {
  /** The key's name, which is also the first line (the "origin") of each checkpoint that it signs. */
  name: string;
  bytes: Uint8Array;
}

export interface SigningKey extends PublicKey {
  seed: Uint8Array;
}

const idOf = ({ name, bytes }: PublicKey): Uint8Array =>
  sha256(concatBytes(utf8ToBytes(`${name}\n`), ED25519, bytes)).slice(0, 4);

/** Derives a tenant's signing key from the operator's secret, so that no private key has to be stored. */
export function signingKeyOf(secret: string, tenant: string): SigningKey {
  const name = ORIGIN_PREFIX + tenant;
  const seed = hkdf(sha256, utf8ToBytes(secret), undefined, utf8ToBytes(`log key ${name}`), 32);
  return { name, seed, bytes: ed25519.getPublicKey(seed) };
}

export const tenantOf = ({ name }: PublicKey): string => name.slice(ORIGIN_PREFIX.length);

export function formatKey(key: PublicKey): string {
  return [key.name, hex.encode(idOf(key)), base64.encode(concatBytes(ED25519, key.bytes))].join("+");
}

export function parseKey(text: string): PublicKey {
  const [, name, id, encoded] = KEY.exec(text.trim()) ?? [];
  const key = name && encoded && { name, bytes: base64.decode(encoded).slice(1) };
  if (key && hex.encode(idOf(key)) === id) return key;
  throw new Refusal(
    "INVALID_INPUT",
    "That is not a log's public key. Copy all of one, which reads counterfoil/TENANT+ID+KEY.",
  );
}

export function signCheckpoint({ size, root }: Head, key: SigningKey): string {
  const text = `${key.name}\n${size}\n${base64.encode(hex.decode(root))}\n`;
  return `${text}\n— ${key.name} ${base64.encode(concatBytes(idOf(key), ed25519.sign(utf8ToBytes(text), key.seed)))}\n`;
}

/** Verifies a checkpoint against `key`, and returns its size and root hash. Other keys' signatures are ignored. */
export function openCheckpoint(saved: string, key: PublicKey): Head {
  // An editor or a mail client may have changed the line endings or added spaces.
  const note = saved
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .join("\n")
    .trim();
  const [, origin, size, root] = BODY.exec(note) ?? [];
  const end = note.lastIndexOf("\n\n");
  if (!origin || !root || end === -1)
    throw new Refusal(
      "INVALID_INPUT",
      "That is not a checkpoint. One has an origin, a size and a hash, an empty line, and a signature.",
    );
  const text = note.slice(0, end + 1);
  const signatures = note.slice(end + 2).split("\n");
  if (origin !== key.name)
    throw new Refusal("CONFLICT", `The checkpoint is of ${quote(origin)}, and the key is for ${quote(key.name)}.`);
  const isValidSignature = (line: string): boolean => {
    const [, name, encoded] = /^— (\S+) ([A-Za-z0-9+/]{90}[AEIMQUYcgkosw048]=)\s*$/.exec(line) ?? [];
    const bytes = name === key.name && encoded && base64.decode(encoded);
    return (
      !!bytes &&
      hex.encode(bytes.slice(0, 4)) === hex.encode(idOf(key)) &&
      ed25519.verify(bytes.slice(4), utf8ToBytes(text), key.bytes, { zip215: false })
    );
  };
  if (!signatures.slice(0, 100).some(isValidSignature))
    throw new Refusal("CONFLICT", "The checkpoint is not signed by this key.");
  return { size: Number(size), root: hex.encode(base64.decode(root)) };
}
