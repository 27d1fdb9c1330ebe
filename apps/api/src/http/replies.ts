/** Limits the memory that unread replies take. A reply counts towards its caller's limit until it has been sent. */
import type { PassThrough, Readable } from "node:stream";
import { limits, tooBusy } from "@counterfoil/core";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { Identity } from "../auth/identify.ts";
import { type Holder, Ledger } from "../services/quota.ts";
import { afterReply } from "./admission.ts";

const MIB = 1024 * 1024;
/** A reply of up to this size fits in the socket's buffer, so it holds no memory even if nobody reads it. */
const UNCOUNTED_BYTES = 16 * 1024;
/** How many of one batch's reads run at a time, and how many unsent bytes pause them. */
const READS_AT_ONCE = 8;
const AHEAD_BYTES = MIB;

export const createReplyLedger = (): Ledger => new Ledger({ perTenant: 32 * MIB, total: 128 * MIB });

/** For every route: hangs up on a reader who has stopped reading. A call that has nothing to send yet is left alone. */
export function dropStalledReaders(app: FastifyInstance): void {
  app.addHook("onRequest", (_request, { raw }, done) => {
    raw.setTimeout(limits.stalledReaderMs, () => {
      if (raw.writableLength > 0) raw.destroy();
    });
    done();
  });
}

export class Unsent {
  readonly #ledger: Ledger;
  readonly #reply: FastifyReply;
  readonly #identity: Identity;
  #finding: Promise<Holder> | undefined;
  /** Set once the reply is large enough to count. */
  #holder: Holder | undefined;
  #bytes = 0;
  #isOver = false;
  #body: Readable | PassThrough | undefined;
  #reading = 0;
  readonly #waitingReads: (() => void)[] = [];

  constructor(ledger: Ledger, reply: FastifyReply, identity: Identity) {
    this.#ledger = ledger;
    this.#reply = reply;
    this.#identity = identity;
  }

  /** Throws if the caller's unread replies leave no room for another. */
  async requireRoom(): Promise<void> {
    if (this.#ledger.mayBeFull && !this.#ledger.hasRoom(await this.#findHolder())) throw tooBusy("unread replies");
  }

  /**
   * Counts a part of the reply.
   *
   * @param mayRefuse Whether to throw if there is no room. Never for the result of a change, which has been made.
   */
  async add(text: string, mayRefuse = false): Promise<void> {
    const bytes = Buffer.byteLength(text);
    if (!this.#holder && this.#bytes + bytes > UNCOUNTED_BYTES) this.#startCounting(await this.#findHolder());
    if (mayRefuse && this.#holder && !this.#ledger.hasRoom(this.#holder)) throw tooBusy("unread replies");
    this.#resize(this.#bytes + bytes);
  }

  /** The reply will go through `body` in parts, each of which stops counting once it has left. */
  sendThrough(body: Readable | PassThrough): void {
    this.#body = body;
    this.#reply.raw.on("drain", () => this.#recount());
    setImmediate(() => this.#recount());
  }

  /** Runs a batch's reads one at a time, since a result's size is known only once it is in memory. */
  async inTurn<Result>(read: () => Promise<Result>): Promise<Result> {
    await new Promise<void>((start) => {
      this.#waitingReads.push(start);
      this.#startReads();
    });
    try {
      if (this.#isOver) throw tooBusy("unread replies");
      return await read();
    } finally {
      this.#reading--;
      // A small write causes no "drain" event, so count again on the next turn of the event loop, when it has been
      // written.
      if (this.#isAhead) setImmediate(() => this.#recount());
      else this.#startReads();
    }
  }

  get #isAhead(): boolean {
    return this.#body !== undefined && this.#bytes > AHEAD_BYTES;
  }

  #recount(): void {
    const { readableLength = 0, writableLength = 0 }: Partial<PassThrough> = (this.#body ?? {}) as object;
    this.#resize(readableLength + writableLength + this.#reply.raw.writableLength);
    this.#startReads();
  }

  #startReads(): void {
    if (this.#isAhead) return;
    for (const start of this.#waitingReads.splice(0, READS_AT_ONCE - this.#reading)) {
      this.#reading++;
      start();
    }
  }

  #findHolder(): Promise<Holder> {
    const { recallPerson, identify } = this.#identity;
    this.#finding ??= Promise.resolve(recallPerson()?.user ?? identify()).catch(() => ({ tenant: "strangers only" }));
    return this.#finding;
  }

  #startCounting(holder: Holder): void {
    if (this.#holder) return;
    this.#holder = holder;
    this.#ledger.add(holder, this.#bytes);
    afterReply(this.#reply, () => {
      this.#resize(0);
      this.#isOver = true;
      this.#startReads();
    });
  }

  #resize(bytes: number): void {
    if (this.#isOver) return;
    if (this.#holder) this.#ledger.add(this.#holder, bytes - this.#bytes);
    this.#bytes = bytes;
  }
}
