import { openStore } from "@counterfoil/db";
import { migrate } from "@counterfoil/db/postgres";
import { expect, onTestFinished, test } from "vitest";
import journal from "../../packages/db/migrations/meta/_journal.json";
import { newDatabase, runSql } from "../support/database.ts";

function open(url) {
  const db = openStore(url, { role: "command" });
  onTestFinished(() => db.close());
  return db;
}

test("replicas that start together migrate once, and keep to their own schema", async () => {
  const url = await newDatabase("");
  await Promise.all(Array.from({ length: 4 }, () => migrate(open(url))));
  expect(await runSql(url, "select from counterfoil.migrations")).toHaveLength(journal.entries.length);
  expect(await runSql(url, "select from pg_class where relnamespace = 'public'::regnamespace")).toEqual([]);
});

test("a role that owns only the schema can migrate", async () => {
  const url = await newDatabase("");
  await runSql(url, "create role limited login password 'limited'");
  await runSql(url, "create schema counterfoil authorization limited");
  await migrate(open(url.replace(/\/\/.*@/, "//limited:limited@")));
  expect(await runSql(url, "select from counterfoil.receipts")).toEqual([]);
});

test.each([
  ["a later migration", "insert into counterfoil.migrations values (999, 'unknown')"],
  ["another migration", "update counterfoil.migrations set digest = 'other' where position = 0"],
])("a database with %s is refused", async (_, change) => {
  const url = await newDatabase();
  await runSql(url, change);
  await expect(migrate(open(url))).rejects.toThrow(/newer or different release/);
});

test("a database that is not UTF-8 is refused", async () => {
  await expect(migrate(open(await newDatabase("template template0 encoding LATIN1")))).rejects.toThrow(/LATIN1/);
});
