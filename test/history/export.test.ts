import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { seed } from "../../tools/bench/seed.ts";
import { accessibilityFaults, consoleDir, newPage, see } from "../support/browser.ts";
import { has } from "../support/needs.ts";
import { REFUND, refund } from "../support/refunds.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ consoleDir });
const t = await newTenant(server);
const auditor = await t.newUser("auditor", "auditor");
await seed(server.databaseUrl, t.slug, 1100);

const post = ({ headers }, body) =>
  fetch(`${server.url}/api/history/export`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
const textOf = async (...call) => (await post(...call)).text();

test("an export has every match once, and is recorded without the value", async () => {
  const text = await textOf(auditor, { view: "events", format: "jsonl", type: "receipt.issued", value: "amount" });
  const rows = text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([rows.length, new Set(rows.map(({ id }) => id)).size]).toEqual([1100, 1100]);
  const [event] = (await auditor("events.list", { type: "history.exported" })).items;
  expect(event).toMatchObject({
    author: { email: auditor.email },
    detail: { exported: { view: "events", type: "receipt.issued" } },
  });
  expect(JSON.stringify(event)).not.toContain("amount");
  expect((await textOf(auditor, { view: "receipts", format: "csv" })).split("\r\n")).toHaveLength(1102);
  expect(await textOf(auditor, { view: "events", format: "csv", actor: "nobody" })).toMatch(
    /^"id","at".*"currency"\r\n$/,
  );
});

test("a CSV has each action's headline, and its amount as a number", async () => {
  await t.service("tools.register", REFUND);
  await t.approved({ ...refund("=A-1", -134075), actor: "ledger" });
  await t.approved({ args: { amount: "19.90", currency: "usd", to: "ann" }, actor: "ledger" });
  for (const view of ["receipts", "requests", "decisions"]) {
    const lines = (await textOf(auditor, { view, format: "csv", actor: "ledger" })).trimEnd().split("\r\n");
    expect(lines.map((line) => line.replace(/.*(?=,"(headline|Any|Refund))/, ""))).toEqual([
      ',"headline","amount","currency"',
      ',"Any: amount 19.90, currency usd, to ann",19.90,"USD"',
      ',"Refund -1340.75 EUR to order =A-1",-1340.75,"EUR"',
    ]);
  }
});

test("a download's link works only for the person who asked for it, and for a minute", async () => {
  const { url } = await auditor("downloads.link", { view: "receipts", format: "csv", value: "order-7" });
  expect(url).not.toContain("order");
  const get = async ({ headers: { cookie } }, path = url) =>
    (await fetch(server.url + path, { headers: { cookie } })).status;
  expect([await get(auditor), await get(t.approver), await get(auditor, "/api/history/export")]).toEqual([
    200, 404, 404,
  ]);
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 61_000);
  expect(await get(auditor)).toBe(404);
});

test("no cell of a CSV is a formula", async () => {
  for (const reason of ["=1+1", " +1", "\t@A1", "x;=1", 'a"\n-1']) await t.propose({ actor: "=cmd", reason });
  const text = await textOf(auditor, { view: "requests", format: "csv", actor: "=cmd" });
  for (const cell of ["'=cmd", "'=1+1", "' +1", "\t'@A1", "x;'=1", `a""\n'-1`]) expect(text).toContain(`"${cell}"`);
});

test("an export takes the same rights as its list, and none goes unrecorded", async () => {
  const receipts = { view: "receipts", format: "jsonl" };
  const statuses = [
    await post({}, receipts),
    await post(t.service, receipts),
    await post({ headers: { ...auditor.headers, origin: "http://localhost:1" } }, receipts),
    await post(t.approver, { ...receipts, view: "events" }),
    await post(auditor, { ...receipts, state: "pending" }),
  ].map(({ status }) => status);
  expect(statuses).toEqual([401, 403, 403, 403, 400]);
  const { id } = await t.approved({ approvers: [t.approver.email] });
  expect(await textOf(await t.newUser("other", "approver"), { ...receipts, id })).toBe("");

  await server.sql("alter table counterfoil.events add constraint broken check (type <> 'history.exported') not valid");
  expect((await post(auditor, receipts)).status).toBe(500);
  await server.sql("alter table counterfoil.events drop constraint broken");
});

test.runIf(has("chromium"))("an auditor searches, narrows, goes back and exports", async () => {
  const page = await newPage(server.url, { user: auditor, timezoneId: "Asia/Tokyo" });
  const rows = page.locator("tbody tr");
  await page.goto("/history");
  await page.getByRole("searchbox").fill("order-1050");
  await page.keyboard.press("Enter");
  await see(rows).toHaveCount(1);
  await page.getByRole("tab", { name: "Audit log" }).click();
  await see(rows).toHaveCount(6);
  await page.getByRole("button", { name: "Filters", exact: true }).click();
  await page.getByLabel("From day").fill("2020-01-01");
  await page.getByLabel("From time").fill("09:00");
  await page.getByLabel("Event", { exact: true }).selectOption("consume.denied");
  await see(rows).toHaveText([/DENY_USED.*the key bot #\w{6}/]);
  expect(page.url()).toContain("value=order-1050&from=2020-01-01T00%3A00%3A00.000Z&type=consume.denied");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.goBack();
  await see(rows).toHaveCount(6);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export CSV" }).click(),
  ]);
  expect(readFileSync(await file.path(), "utf8").split("\r\n")).toHaveLength(8);

  await page.goto("/history?view=receipts&fingerprint=abc");
  await see(page.getByText("Fingerprint: must be 64 hex digits.")).toBeVisible();
  await see(rows).toHaveCount(0);
});
