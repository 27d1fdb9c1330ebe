// An agent edits its user's documents. She confirms each edit, and the edit commits with its approval.
import { z } from "zod";

/** Only the person on whose behalf an edit runs may approve it. */
export const policy = "rules: [{ name: own-edits, tools: doc.update, effect: ask, actorApproval: must }]";

export const schema = `
  create table docs (id integer primary key, owner text not null, body text not null, version integer not null);
  create table doc_events (doc_id integer not null, body text not null);
  insert into docs values (7, 'alice@example.com', 'v1', 1), (8, 'bob@example.com', 'private', 1);`;

export function defineUpdate(gate, pool) {
  return gate.databaseWrite({
    name: "doc.update",
    input: z.strictObject({ operation: z.literal("update"), id: z.int(), body: z.string(), version: z.int() }),
    pool,
    approvers: (_args, actor) => [actor],
    // The second time, this runs in the transaction, so the owner cannot change before the commit.
    async authorize(actor, { id }, { tx = pool }) {
      const { rowCount } = await tx.query("select from docs where id = $1 and owner = $2 for update", [id, actor]);
      return rowCount === 1;
    },
    async write(tx, { id, body, version }) {
      const update =
        "update docs set body = $2, version = version + 1 where id = $1 and version = $3 returning version";
      const { rows } = await tx.query(update, [id, body, version]);
      if (rows.length === 0) throw new Error(`Document ${id} is no longer at version ${version}.`);
      await tx.query("insert into doc_events values ($1, $2)", [id, body]);
      return rows[0].version;
    },
  });
}
