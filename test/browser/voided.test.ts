/** What the pages say of requests and receipts that the gate itself has ended. */
import { acceptClock } from "@counterfoil/db/recovery";
import { describe, test } from "vitest";
import { consoleDir, newPage, see } from "../support/browser.ts";
import { takeOverClock } from "../support/database.ts";
import { has } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ consoleDir });
const setClock = await takeOverClock(server.db);

async function restore(t) {
  await server.sql("update counterfoil.lineage set home = 'elsewhere', epoch = 'earlier'");
  await t.consume({ args: { other: true } });
}

async function setClockBack(t) {
  await setClock(-1000);
  await acceptClock(server.db, { kind: "operator", tenant: t.slug });
}

describe.runIf(has("chromium"))("the page gives the true cause", () => {
  test.for([
    ["a restore", restore, "The database was restored or moved"],
    ["a clock that was accepted", setClockBack, "The database's clock was set back"],
  ])("after %s", async ([_, voidAll, cause], { expect }) => {
    const t = await newTenant(server);
    const [pending, approved] = [await t.propose(), await t.decide(await t.propose())];
    await voidAll(t);
    const page = await newPage(server.url, { user: t.approver });
    for (const { url } of [pending, approved]) {
      await page.goto(url);
      await see(page.getByText(cause).first()).toBeVisible();
      expect(await page.locator("main").innerText()).not.toMatch(/withdr[ae]w/i);
    }
  });
});
