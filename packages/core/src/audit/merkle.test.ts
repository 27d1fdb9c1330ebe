import { hash, verify } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatKey, openCheckpoint, parseKey, signCheckpoint, signingKeyOf } from "./checkpoint.ts";
import { consistencyPath, inclusionPath, isConsistent, isIncluded, leafHash, rootOf } from "./merkle.ts";

// Certificate Transparency's test leaves, and the roots that it publishes for their first 0 to 8.
const LEAVES = ["", "\0", "\x10", " !", "01", "@ABC", "PQRSTUVW", "`abcdefghijklmno"].map(leafHash);
const ROOTS = [
  "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
  "6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d",
  "fac54203e7cc696cf0dfcb42c92a1d9dbaf70ad9e621f4bd8d98662f00e3c125",
  "aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77",
  "d37ee418976dd95753c1c73862b9398fa2a2cf9b4ff0fdfe8b30cd95209614b7",
  "4e3bbb1f7b478dcfe71fb631631519a3bca12c9aefca1612bfce4c13a86264d4",
  "76e67dadbcdf1e10e1b74ddc608abd2f98dfb16fbce75277b5232a127f2087ef",
  "ddb89be403809e325750d3d263cd78929c2942b7942a34b77e122c9594a74c8c",
  "5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328",
];

test("roots are the published ones", () =>
  expect(ROOTS.map((_, size) => rootOf(LEAVES.slice(0, size)))).toEqual(ROOTS));

test("proofs have the nodes of the RFC's example, a tree of seven", () => {
  expect([0, 3, 4, 6].map((index) => inclusionPath(index, 7).join(" "))).toEqual([
    "1,2 2,4 4,7",
    "2,3 0,2 4,7",
    "5,6 6,7 0,4",
    "4,6 0,4",
  ]);
  expect([3, 4, 6].map((size) => consistencyPath(size, 7).join(" "))).toEqual([
    "2,3 3,4 0,2 4,7",
    "4,7",
    "4,6 6,7 0,4",
  ]);
});

test("each proof holds, and none does once anything is changed", async () => {
  const leaves = Array.from({ length: 130 }, (_, n) => leafHash(String(n)));
  const other = hash("sha256", "other");
  const head = (size) => ({ size, root: rootOf(leaves.slice(0, size)) });
  const hashes = (path) => path.map((range) => rootOf(leaves.slice(...range)));
  const spoilt = (proof) => [
    [...proof, other],
    ...proof.flatMap((_, at) => [proof.with(at, other), proof.toSpliced(at, 1)]),
  ];
  const property = fc.property(fc.integer({ min: 1, max: 130 }), fc.nat(), (size, pick) => {
    const index = pick % size;
    const [tree, earlier] = [head(size), head(index + 1)];
    const inclusion = hashes(inclusionPath(index, size));
    expect(isIncluded(leaves[index], index, tree, inclusion)).toBe(true);
    expect([
      isIncluded(other, index, tree, inclusion),
      isIncluded(leaves[index], index + 1, tree, inclusion),
      ...spoilt(inclusion).map((proof) => isIncluded(leaves[index], index, tree, proof)),
    ]).not.toContain(true);

    const consistency = hashes(consistencyPath(earlier.size, size));
    expect(isConsistent(earlier, tree, consistency)).toBe(true);
    expect([
      isConsistent({ ...earlier, root: other }, tree, consistency),
      isConsistent(earlier, { ...tree, root: other }, consistency),
      ...spoilt(consistency).map((proof) => isConsistent(earlier, tree, proof)),
    ]).not.toContain(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a checkpoint is a signed note: under the test key of Go's sumdb/note, its key id is the published one, and OpenSSL verifies it", () => {
  const key = parseKey("PeterNeumann+c74f20a3+ARpc2QcUPDhMQegwxbzhKqiBfsVkmqq/LDE4izWy10TW");
  const seed = Buffer.from("AYEKFALVFGyNhPJEMzD1QIDr+Y7hfZx09iUvxdXHKDFz", "base64").subarray(1);
  const text = "PeterNeumann\n8\nXcnaeacGWamtVZy3Ad7ZoqudgjqtL0lgz+Nw7/RgQyg=\n";
  const [body, encoded] = signCheckpoint({ size: 8, root: ROOTS[8] }, { ...key, seed }).split("\n— PeterNeumann ");
  const signature = Buffer.from(encoded, "base64");
  const jwk = { kty: "OKP", crv: "Ed25519", x: Buffer.from(key.bytes).toString("base64url") };
  expect([body, signature.toString("hex", 0, 4), encoded.at(-1)]).toEqual([text, "c74f20a3", "\n"]);
  expect(verify(null, Buffer.from(text), { key: jwk, format: "jwk" }, signature.subarray(4))).toBe(true);
});

test("a checkpoint opens only under its key, however it was saved and whoever else signed", () => {
  const key = signingKeyOf("secret", "acme");
  const head = { size: 8, root: ROOTS[8] };
  const note = signCheckpoint(head, key);
  const saved = `\ufeff${note}— witness.example AAAA\n`.replaceAll("\n", "\r\n");
  expect(openCheckpoint(saved, parseKey(` ${formatKey(key)}\n`))).toEqual(head);
  expect(() => openCheckpoint(note.replace("\n8\n", "\n7\n"), key)).toThrow("not signed by this key");
  expect(() => openCheckpoint(note, signingKeyOf("another", "acme"))).toThrow("not signed by this key");
  expect(() => openCheckpoint(note, signingKeyOf("secret", "other"))).toThrow("the key is for");
  expect(() => parseKey(formatKey(key).replace("acme", "acne"))).toThrow("not a log's public key");
});
