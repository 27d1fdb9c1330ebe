import { readFileSync } from "node:fs";
import { sha256, VERSION } from "@counterfoil/core";
import { openStore } from "@counterfoil/db";
import { grantRedeem } from "@counterfoil/db/gate";
import { migrate } from "@counterfoil/db/postgres";
import { expect, onTestFinished, test } from "vitest";
import journal from "../../packages/db/migrations/meta/_journal.json";
import { readRoutines } from "../../packages/db/src/postgres/routines.ts";
import { newDatabase, runSql } from "../support/database.ts";
import { dumpSchema } from "../support/schema-dump.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const migration = (tag) => read(`packages/db/migrations/${tag}.sql`);

const RELEASED = {
  "0000_tables": "f8a497ff5481ff8c2e8181ddd7df10847a26bc12d60d610426fce8227b180f06",
  "0001_invariants": "15ee0dbb478771e896025492b8016819ce90fb9aee888c97dce85ed094bd4cc3",
  "0002_operations": "947747d05783b6a6c552f3797965b5cda63042795f060b55b94bbe73d330cec4",
};

async function open() {
  const url = await newDatabase();
  const db = openStore(url, { role: "command" });
  onTestFinished(() => db.close());
  return { url, db };
}

const editApplied = async (url, change) => {
  const [{ applied }] = await runSql(
    url,
    "select obj_description('counterfoil.migrations'::regclass)::json as applied",
  );
  await runSql(url, `comment on table counterfoil.migrations is '${JSON.stringify(change(applied))}'`);
};

test("the schema is the one that is committed", async () => {
  await expect(await dumpSchema(await newDatabase())).toMatchFileSnapshot("../../packages/db/schema.sql");
});

test("released migrations are unchanged, and later ones define no function or trigger", () => {
  for (const { tag } of journal.entries) {
    if (RELEASED[tag]) expect(sha256(migration(tag)), tag).toBe(RELEASED[tag]);
    else expect(migration(tag), tag).not.toMatch(/create (or replace )?(function|trigger)/i);
  }
});

test("each function and trigger has one definition in the source files", async () => {
  const defined = readRoutines().flatMap(([, text]) =>
    text.match(/(?<=CREATE OR REPLACE (FUNCTION counterfoil\.|TRIGGER ))\w+/g),
  );
  const found = await runSql(
    await newDatabase(),
    `select proname as name from pg_proc where pronamespace = 'counterfoil'::regnamespace
     union all select tgname from pg_trigger where not tgisinternal`,
  );
  expect(found.map(({ name }) => name).sort()).toEqual(defined.sort());
});

test("a file is run again only once it has changed, and its function keeps its settings and grants", async () => {
  const { url, db } = await open();
  const before = await dumpSchema(url);
  await runSql(url, "create role redeemer");
  await grantRedeem(db, "redeemer");
  await runSql(
    url,
    "create or replace function counterfoil.redeem(ticket text) returns boolean language sql return true",
  );
  await migrate(db);
  expect(await dumpSchema(url)).not.toBe(before);

  await editApplied(url, (applied) => ({
    ...applied,
    digests: { ...applied.digests, "gate/tickets/redeem.sql": "older" },
  }));
  await migrate(db);
  expect(await dumpSchema(url)).toBe(before);
  expect(
    await runSql(url, "select where has_function_privilege('redeemer', 'counterfoil.redeem(text)', 'execute')"),
  ).toHaveLength(1);
});

test("an older release does not put its functions back", async () => {
  const { url, db } = await open();
  await editApplied(url, () => ({ release: "10.0.0", digests: {} }));
  await expect(migrate(db)).rejects.toThrow("set up by Counterfoil 10.0.0");
});

test.each([".", "packages/core", "packages/sdk", "apps/api"])("%s has the release's version", (folder) => {
  expect(JSON.parse(read(`${folder}/package.json`)).version).toBe(VERSION);
});
