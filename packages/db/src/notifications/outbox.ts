import { type Attempt, MAIL } from "@counterfoil/core/notifications";
import { and, inArray, sql } from "drizzle-orm";
import PgBoss from "pg-boss";
import { type Database, type Queries, transaction } from "../postgres/database.ts";
import { deliveries } from "../schema/notifications.ts";
import { type Admitted, admit, isAnyWaiting } from "./admit.ts";
import { type Delivery, theDelivery } from "./deliveries.ts";
import type { queues } from "./job-tables.ts";
import { addressMail } from "./mail.ts";

export type Queue = (typeof queues)[number];
export type Job = PgBoss.JobWithMetadata<Admitted>;

/** The pause doubles from a second or two. Age ends the tries, not their number. A dead server's jobs expire. */
const RETRIES = { retryLimit: 1000, retryDelay: 1, retryBackoff: true, expireInSeconds: 30 };
const GIVE_UP_AFTER = "24 hours";
const FETCH_BATCH = 100;

const isOpen = inArray(deliveries.state, ["queued", "retrying"]);

const on = ({ $client }: Queries): { db: PgBoss.Db } => ({
  db: { executeSql: (text, values) => $client.query(text, values) },
});

/**
 * Joins the deliveries table to pg-boss, which leases and retries them. A delivery and its job
 * always change in one transaction. pg-boss only polls, so it passes a connection pooler.
 */
export class Outbox {
  readonly #db: Database;
  readonly #boss: PgBoss;

  constructor(db: Database) {
    this.#db = db;
    this.#boss = new PgBoss({ ...on(db), schema: "counterfoil", migrate: false, supervise: false, schedule: false });
  }

  /** Checks that the database has the tables that this pg-boss expects. It starts no timer. */
  async open(): Promise<void> {
    await this.#boss.start();
  }

  /** Makes jobs of the deliveries whose turn has come. */
  async relay(): Promise<void> {
    if (!(await isAnyWaiting(this.#db))) return;
    await transaction(this.#db, async (tx) => {
      const jobs = (await admit(tx)).map((data) => ({
        name: data.destinationId === MAIL ? "mail" : "http",
        data,
        ...RETRIES,
      }));
      if (jobs.length > 0) await this.#boss.insert(jobs, on(tx));
    });
  }

  lease(queue: Queue): Promise<Job[]> {
    return this.#boss.fetch<Admitted>(queue, { batchSize: FETCH_BATCH, includeMetadata: true });
  }

  /** Frees the jobs whose lease has run out. */
  async maintain(): Promise<void> {
    await this.#boss.maintain();
  }

  /** Notes how a try went, and ends its job or has it tried again. */
  settle(job: Job, { state, result }: Attempt): Promise<void> {
    const isOld = sql`${deliveries.createdAt} < now() - interval '${sql.raw(GIVE_UP_AFTER)}'`;
    return transaction(this.#db, async (tx) => {
      const [after] = await tx
        .update(deliveries)
        .set({
          state: state === "retrying" ? sql`case when ${isOld} then 'failed' else 'retrying' end` : state,
          result,
          ...(state !== "skipped" && { attempts: sql`${deliveries.attempts} + 1`, triedAt: sql`now()` }),
        })
        .where(and(theDelivery(job.data), isOpen))
        .returning({ state: deliveries.state });
      if (after?.state === "retrying") await this.#boss.fail(job.name, job.id, {}, on(tx));
      else await this.#boss.deleteJob(job.name, job.id, on(tx));
    });
  }

  /** Returns a delivery to the outbox untried, to wait for its turn. */
  putBack(job: Job): Promise<void> {
    return this.#endWith(job, (tx) =>
      tx
        .update(deliveries)
        .set({ state: "waiting" })
        .where(and(theDelivery(job.data), isOpen)),
    );
  }

  /** Replaces a mail to all who may decide with one for each. */
  fanOut(job: Job, mail: Delivery): Promise<void> {
    return this.#endWith(job, async (tx) => {
      await addressMail(tx, mail);
      await tx.delete(deliveries).where(theDelivery(mail));
    });
  }

  #endWith(job: Job, change: (tx: Queries) => Promise<unknown>): Promise<void> {
    return transaction(this.#db, async (tx) => {
      await change(tx);
      await this.#boss.deleteJob(job.name, job.id, on(tx));
    });
  }
}
