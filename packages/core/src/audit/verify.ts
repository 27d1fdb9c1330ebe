import { type Evidence, verifyEvidence } from "../gate/passkey/evidence.ts";
import { Refusal } from "../refusal.ts";
import { toLine } from "../text/visible.ts";
import { openCheckpoint, type PublicKey, tenantOf } from "./checkpoint.ts";
import { ABSENT, checkContent } from "./content.ts";
import { type Content, type Entry, FORMAT, FORMAT_VERSION } from "./entry.ts";
import { type Hash, type Head, isConsistent, isIncluded, leafHash, Tree } from "./merkle.ts";
import { LogReplay } from "./replay.ts";

export interface Verified {
  kind: "log" | "proof";
  /** The file's final checkpoint, against which every entry was verified. */
  checkpoint: string;
  size: number;
  entries: number;
  consumes: number;
  signatures: number;
  erasures: number;
  /** The entries of a proof, with their content. It stays empty for a whole log. */
  proved: { entry: Entry; content: Content }[];
}

interface PendingEntry {
  index: number;
  entry: Entry;
  content?: Content;
}

const failure = (message: string): Refusal => new Refusal("CONFLICT", message);

function name(index: number, entry: Partial<Entry> | undefined): string {
  const facts = [entry?.type, entry?.at, entry?.requestId].filter(Boolean).join(", ");
  return `Entry ${index}${facts && ` (${toLine(facts.slice(0, 200))})`}`;
}

/** Checks an export or a proof line by line, and throws a Refusal at the first problem. */
class Verifier {
  readonly #key: PublicKey;
  readonly #replay: LogReplay;
  readonly #firstCheckpoint: Head;
  readonly #since: Head | undefined;
  readonly #tree = new Tree();
  readonly #result: Verified;
  /** Requests with missing content, and the index of the first such entry. Each needs a later erasure event. */
  readonly #awaitingErasure = new Map<string, number>();
  /** In a log, the leaf hashes that the next entries must have, concatenated. `#hashesAt` is the read offset. */
  #hashes = "";
  #hashesAt = 0;
  #inclusion: { index: number; proof: Hash[] } | undefined;
  #lastIndex = -1;
  #pending: PendingEntry | undefined;
  #isConsistent = false;
  #isComplete = false;
  readonly unchecked: { where: string; evidence: Evidence }[] = [];

  constructor(first: string, key: PublicKey, since: string | undefined) {
    const [format, version, kind, checkpoint] = first.startsWith(`["${FORMAT}",`) ? JSON.parse(first) : [];
    if (!format)
      throw new Refusal(
        "INVALID_INPUT",
        'This is not an audit export or a proof. Use what "counterfoil audit export" or a receipt\'s page wrote, unchanged.',
      );
    if (version !== FORMAT_VERSION || (kind !== "log" && kind !== "proof"))
      throw new Refusal("INVALID_INPUT", "This file is of a later format. Verify it with a later release.");
    this.#key = key;
    this.#firstCheckpoint = openCheckpoint(checkpoint, key);
    this.#since = since === undefined ? undefined : openCheckpoint(since, key);
    this.#replay = new LogReplay(tenantOf(key), kind === "log");
    this.#result = {
      kind,
      checkpoint,
      size: this.#firstCheckpoint.size,
      entries: 0,
      consumes: 0,
      signatures: 0,
      erasures: 0,
      proved: [],
    };
  }

  take(line: string): void {
    if (this.#isComplete) throw failure("The file goes on after its last checkpoint.");
    if (line.startsWith("{")) this.#takeEntry(line);
    else this.#takeOther(line);
  }

  #takeOther(line: string): void {
    const [tag, value, proof] = JSON.parse(line);
    if (tag === "content" && this.#pending && !this.#pending.content) {
      this.#pending.content = value;
      return;
    }
    this.#checkPending();
    const isLog = this.#result.kind === "log";
    if (tag === "hashes" && isLog) {
      this.#requireAllEntries();
      [this.#hashes, this.#hashesAt] = [value, 0];
    } else if (tag === "included" && !isLog && !this.#inclusion) {
      this.#inclusion = { index: value, proof };
    } else if (tag === "consistent" && !isLog) {
      this.#isConsistent ||= this.#since !== undefined && isConsistent(this.#since, this.#firstCheckpoint, proof);
    } else if (tag === "checkpoint") {
      this.#close(value);
    } else {
      throw new SyntaxError("An unknown line");
    }
  }

  finish(): Verified {
    if (!this.#isComplete)
      throw failure(`The file is cut short: it ends after ${this.#result.entries} entries, with no last checkpoint.`);
    return this.#result;
  }

  #takeEntry(line: string): void {
    this.#checkPending();
    const [leaf, entry] = [leafHash(line), JSON.parse(line) as Entry];
    let index = this.#tree.size;
    if (this.#result.kind === "log") {
      if (!this.#hashes.startsWith(leaf, this.#hashesAt))
        throw failure(
          `${name(index, entry)} is not what was sealed there: an entry was changed, removed, added or moved.`,
        );
      this.#hashesAt += leaf.length;
      this.#tree.add(leaf);
      this.#compareWithEarlier();
    } else {
      index = this.#inclusion?.index ?? -1;
      if (!(index > this.#lastIndex && isIncluded(leaf, index, this.#firstCheckpoint, this.#inclusion?.proof ?? [])))
        throw failure(`${name(index, entry)} is not in the signed log at that place.`);
      [this.#lastIndex, this.#inclusion] = [index, undefined];
    }
    this.#pending = { index, entry };
  }

  #compareWithEarlier(): void {
    const { size } = this.#tree;
    if (size === this.#firstCheckpoint.size && this.#tree.root() !== this.#firstCheckpoint.root)
      throw failure(
        `The first ${size} entries are not those that were signed: entries were changed together with their hashes.`,
      );
    if (size === this.#since?.size && this.#tree.root() !== this.#since.root)
      throw failure(`The first ${size} entries are not those of the earlier checkpoint: the log was rewritten.`);
  }

  /** Checks the last entry read. This waits for the next line, which may hold that entry's content. */
  #checkPending(): void {
    if (!this.#pending) return;
    const { index, entry, content = {} } = this.#pending;
    this.#pending = undefined;
    const { type, requestId } = entry;
    const evidence = content.evidence ?? undefined;
    const found = checkContent(tenantOf(this.#key), entry, content, this.#replay.actorOf(entry));
    const problem =
      typeof found === "string"
        ? found
        : found && !requestId
          ? "its text is missing"
          : this.#replay.apply(entry, evidence);
    if (problem) throw failure(`${name(index, entry)} does not hold: ${problem}.`);

    const result = this.#result;
    if (found === ABSENT && requestId && !this.#awaitingErasure.has(requestId))
      this.#awaitingErasure.set(requestId, index);
    if (type === "request.erased") {
      this.#awaitingErasure.delete(requestId ?? "");
      result.erasures++;
    }
    if (evidence) this.unchecked.push({ where: name(index, entry), evidence });
    if (result.kind === "proof") result.proved.push({ entry, content });
    result.entries++;
    result.consumes += Number(type === "receipt.consumed");
    result.signatures += Number(evidence !== undefined);
  }

  #requireAllEntries(): void {
    if (this.#hashesAt < this.#hashes.length) throw failure(`Entry ${this.#tree.size} was sealed, and is missing.`);
  }

  #close(checkpoint: string): void {
    const { size, root } = openCheckpoint(checkpoint, this.#key);
    const result = this.#result;
    if (result.kind === "log") {
      this.#requireAllEntries();
      const signed = Math.max(size, this.#firstCheckpoint.size);
      if (this.#tree.size !== signed)
        throw failure(`The log has ${this.#tree.size} entries, and ${signed} were signed.`);
      if (this.#tree.root() !== root) throw failure("The entries are not those that were signed.");
    } else if (
      this.#inclusion ||
      root !== this.#firstCheckpoint.root ||
      !result.proved.some(({ entry }) => entry.type === "request.proposed")
    ) {
      throw failure("The proof is not whole.");
    }
    if (this.#since && this.#since.size > size)
      throw failure(
        `The earlier checkpoint has ${this.#since.size} entries, and this log only ${size}: its end was cut off, or this file is the older.`,
      );
    if (this.#since && result.kind === "proof" && !this.#isConsistent && this.#since.root !== root)
      throw failure(
        "The proof does not show that its log continues the earlier checkpoint. Give that checkpoint on the receipt's page, and download it again.",
      );
    for (const [requestId, index] of this.#awaitingErasure)
      throw failure(`${name(index, { requestId })} does not hold: its content is missing, and no erasure is recorded.`);
    Object.assign(result, { checkpoint, size });
    this.#isComplete = true;
  }
}

/**
 * Verifies an export or a proof offline, using only the auditor's own copy of the public key.
 *
 * @param pieces The file's text, in pieces of any length.
 * @param since An earlier checkpoint, which this log must continue.
 * @throws Refusal that names the first bad entry.
 */
export async function verify(
  pieces: AsyncIterable<string> | Iterable<string>,
  key: PublicKey,
  since?: string,
): Promise<Verified> {
  let verifier: Verifier | undefined;
  let number = 0;
  for await (const lines of linesOf(pieces)) {
    for (const line of lines) {
      number++;
      if (!line) continue;
      try {
        if (verifier) verifier.take(line);
        else verifier = new Verifier(line, key, since);
      } catch (cause) {
        throw cause instanceof Refusal
          ? cause
          : new Refusal("INVALID_INPUT", `Line ${number} of the file is damaged.`, { cause });
      }
      for (let next = verifier.unchecked.shift(); next; next = verifier.unchecked.shift()) {
        if ((await verifyEvidence(next.evidence)) === undefined)
          throw failure(`${next.where} does not hold: its passkey's signature is false.`);
      }
    }
  }
  if (!verifier) throw new Refusal("INVALID_INPUT", "The file is empty.");
  return verifier.finish();
}

/** A line must fit the largest allowed arguments with every character escaped. */
const MAX_LINE = 16 * 1024 * 1024;

/** Splits a stream into lines. Trimming them removes Windows line endings and a byte order mark. */
async function* linesOf(pieces: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string[]> {
  let rest = "";
  for await (const piece of pieces) {
    const lines = piece.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    if (rest.length > MAX_LINE)
      throw new Refusal("INVALID_INPUT", "This is not an audit export or a proof: a line is too long.");
    yield lines.map((line) => line.trim());
  }
  yield [rest.trim()];
}
