import { readFileSync } from "node:fs";
import { parseKey, verify } from "@counterfoil/core/audit";
import { beforeEach, describe, expect, test } from "vitest";
import { consoleDir, see } from "../support/browser.ts";
import { openAs } from "../support/console.ts";
import { has } from "../support/needs.ts";
import { REFUND, refund } from "../support/refunds.ts";
import { startServer } from "../support/server.ts";
import { newTenant, tokenOf, verdictOn } from "../support/tenant.ts";

const server = await startServer({ consoleDir });
let t: Awaited<ReturnType<typeof newTenant>>;
let [admin, bob, auditor]: (typeof t.approver)[] = [];
beforeEach(async () => {
  t = await newTenant(server);
  [admin, bob, auditor] = [
    await t.newUser("admin", "admin"),
    await t.newUser("bob", "approver"),
    await t.newUser("auditor", "auditor"),
  ];
  await t.service("tools.register", REFUND);
});
const open = (user, path, options) => openAs(server, user, path, options);

describe.runIf(has("chromium"))("an auditor", () => {
  test("sees each person's own verdict, beside the action's headline, from a bar of the overview", async () => {
    await t.setRules({ effect: "ask", quorum: 2 });
    const request = await t.propose(refund("A-1"));
    await t.decide(request);
    await bob("requests.decide", verdictOn(request, "reject"));
    const { page, main } = await open(auditor, "/overview");
    await page.getByRole("region", { name: "Approval rate" }).getByRole("link").last().click();
    await see(main.locator("tbody tr")).toHaveText([
      /Refund 5.00 EUR.*A-1.*bob@.*Rejected/,
      /A-1.*approver@.*ApprovedThe request is rejected/,
    ]);
    await page.getByRole("tab", { name: "Requests" }).click();
    await see(main.locator("tbody tr")).toHaveText([/A-1.*approver@\S+ approvedbob@\S+ rejected/]);
  });

  test("sends a link that shows the same list, or says why not", async () => {
    await t.approved(refund("A-1"));
    const { page } = await open(auditor, "/history?view=events");
    await see(page).toHaveURL(new RegExp(`tenant=${t.slug}`));
    const link = page.url();

    const home = await newTenant(server);
    const colleague = await home.newUser("colleague", "auditor");
    const theirs = await open(colleague, link);
    await see(theirs.main).toContainText(`You are not an active member of ${t.slug}.`);
    await theirs.page.getByLabel("Organisation").selectOption(home.slug);
    await see(theirs.main).toContainText("No receipts");
    const { url } = await admin("invitations.create", { email: colleague.email, roles: ["auditor"] });
    await colleague("invitations.accept", { token: tokenOf(url) });
    await theirs.page.goto(link);
    await see(theirs.main).toContainText("A-1");

    await see((await open(bob, link)).main.getByRole("alert")).toContainText("takes the auditor role");
  });

  test("downloads the signed log straight from the server, and it verifies", async () => {
    const { requestId } = await t.approved();
    const { page, main, button } = await open(auditor, "/log");
    const [file] = await Promise.all([page.waitForEvent("download"), button("Download the signed log").click()]);
    expect([file.url(), file.suggestedFilename()]).toEqual([expect.stringMatching(/^http/), `${t.slug}-log.jsonl`]);
    const key = parseKey((await auditor("log.checkpoint")).key);
    expect(await verify([readFileSync(await file.path(), "utf8")], key)).toMatchObject({ kind: "log" });

    await auditor("log.proof", { id: requestId });
    await page.goto("/history?view=events&type=log.exported");
    await see(main.locator("tbody tr")).toHaveText([/^Proof fetched/, /^Log exported/]);
  });

  test("has boxes that agree with the list, in a named time zone", async () => {
    const { page, main, button } = await open(auditor, "/history?view=requests", { timezoneId: "Asia/Tokyo" });
    await button("Filters").click();
    await see(main).toContainText("When it was proposed, in Asia/Tokyo.");
    for (const end of ["From", "To"]) await page.getByLabel(`${end} day`).fill("2020-01-31");
    for (let n = 0; n < 2; n++) await button("Filters").click();
    await see(page.getByLabel("To day")).toHaveValue("2020-01-31");
    await button("Search").click();
    await see(page).toHaveURL(/from=2020-01-30T15%3A00%3A00.000Z&to=2020-01-31T15%3A00%3A00.000Z/);
    await page.reload();
    await see(page.getByLabel("To day")).toHaveValue("2020-01-31");
    await page.getByLabel("Tool").fill("unsent");
    await button("Clear filters").click();
    await button("Filters").click();
    for (const label of ["From day", "Tool"]) await see(page.getByLabel(label)).toHaveValue("");

    await see(main).toContainText("No requests");
    await t.propose();
    await button("Search").click();
    await see(main.locator("tbody tr")).toHaveCount(1);
  });

  test("finds the days of a retention period in the log, and the admin was told what it erases", async () => {
    const { dialog, button, press } = await open(admin, "/erasure");
    await button("Set the retention period").click();
    await dialog.getByLabel("Days to keep").fill("30");
    await see(dialog).toContainText("This erases 0 requests now");
    await press("Erase all that is older");
    await see(dialog).toBeHidden();
    await see((await open(auditor, "/history?view=events&type=retention.changed")).main.locator("tbody")).toContainText(
      "30 days",
    );
  });

  test("reads a nullable type in the API reference", async () => {
    const { main } = await open(undefined, "/reference");
    await see(main).toContainText("string or null");
    await see(main).not.toContainText("stringnull");
  });
});
