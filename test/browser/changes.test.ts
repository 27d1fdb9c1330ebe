/** A refused, overtaken, repeated or partial change never looks like a success. */
import { beforeEach, describe, expect, test } from "vitest";
import { accessibilityFaults, consoleDir, see, signInWithForm } from "../support/browser.ts";
import { holdCalls, loseReplies, openAs } from "../support/console.ts";
import { has } from "../support/needs.ts";
import { inDoubt, REFUND, refund } from "../support/refunds.ts";
import { startServer } from "../support/server.ts";
import { newTenant, PASSWORD, verdictOn } from "../support/tenant.ts";

const server = await startServer({ consoleDir });
let t: Awaited<ReturnType<typeof newTenant>>;
let [admin, bob]: (typeof t.approver)[] = [];
beforeEach(async () => {
  t = await newTenant(server);
  [admin, bob] = [await t.newUser("admin", "admin"), await t.newUser("bob", "approver")];
  await t.service("tools.register", REFUND);
});
const open = (user, path, options) => openAs(server, user, path, options);

describe.runIf(has("chromium"))("a decision", () => {
  test.each([1, 3])(
    "to reject three, of which a colleague has approved %i, says which, and offers to revoke",
    async (count) => {
      const requests = [await t.propose(refund("A-1")), await t.propose(refund("A-2")), await t.propose(refund("A-3"))];
      const { page, dialog, button, press } = await open(t.approver, "/");
      await page.getByLabel("Select all shown").check();
      for (const request of requests.slice(0, count)) await bob("requests.decide", verdictOn(request));
      await see(page.getByText("No longer waiting", { exact: true })).toHaveCount(count);
      await button("Reject…").click();
      await press(/^Reject \d/);
      await see(dialog).toContainText(`You rejected ${3 - count} of 3.`);
      const line = dialog.getByRole("listitem").filter({ hasText: "A-1" });
      await see(line).toContainText(`Approved by ${bob.email}`);
      expect(await accessibilityFaults(page)).toEqual([]);
      await line.getByRole("button", { name: "Revoke" }).click();
      await see(line).toContainText("taken back");
      expect((await t.consume(refund("A-1"))).decision).toBe("DENY_REVOKED");
    },
  );

  test("that fell short of its quorum is counted when the request ends", async () => {
    await t.setRules({ effect: "ask", quorum: 2 });
    const [expiring, cancelled] = [await t.propose({ requestTtlSeconds: 2 }), await t.propose()];
    for (const request of [expiring, cancelled]) await t.decide(request);
    await t.service("requests.cancel", { id: cancelled.id });
    const { page, main } = await open(bob, expiring.url);
    await see(main).toContainText("1 of 2 approved in time");
    await page.goto(cancelled.url);
    await see(main).toContainText("The service withdrew this request. 1 of 2 had approved it.");
  });

  test("on several together says what became of each, and an untick survives Back", async () => {
    await t.setRules({ when: "cents > 100", effect: "ask", quorum: 2 });
    const requests = [
      await t.propose(refund("A-1", 1)),
      await t.propose(refund("A-2")),
      await t.propose(refund("A-3")),
    ];
    const { page, main, button } = await open(t.approver, `/requests?ids=${requests.map(({ id }) => id)}`);
    await page.getByLabel("Include request 3").uncheck();
    await page.getByRole("link", { name: "History" }).click();
    await see(page.getByRole("heading", { name: "History" })).toBeVisible();
    await page.goBack();
    await see(page.getByLabel("Include request 3")).not.toBeChecked();
    for (const article of await page.getByRole("article").all())
      for (const part of [article.getByRole("heading").first(), article.getByRole("checkbox")]) await part.hover();
    await see(main).toContainText("1 of these will still need someone else's approval.");
    await button("Approve 2").click();
    await see(page.getByRole("list", { name: "What became of each" }).getByRole("listitem")).toHaveText([
      /A-1.*may now run/,
      /A-2.*1 of 2 have approved/,
    ]);
    expect(await t.events(requests[2].id)).toEqual(["request.proposed"]);
  });

  test("that fails is shown, though the next request was asked for or the page was left", async () => {
    const [first] = [await t.propose(refund("A-1")), await t.propose(refund("A-2"))];
    const { page, main, button, results } = await open(t.approver, first.url);
    await see(button("Reject")).toBeEnabled();
    const release = await holdCalls(page, "requests.decide");
    for (const key of ["Alt+r", "Enter", "n"]) await page.keyboard.press(key);
    await page.waitForTimeout(500);
    release("abort");
    await see(main.getByRole("alert")).toContainText("may or may not have been done");
    await see(page.getByRole("heading", { level: 1 })).toContainText("A-1");

    const releaseAgain = await holdCalls(page, "requests.decide");
    await button("Reject").click();
    await page.getByRole("link", { name: "Back to the inbox" }).click();
    await see(page.getByRole("heading", { name: "Inbox" })).toBeVisible();
    releaseAgain("abort");
    await see(results).toContainText("Your decision got no answer.");
  });

  test.each(["whose reply is lost", "made twice in one instant"])("%s shows no error", async (how) => {
    const request = await t.propose();
    const { page, main, button } = await open(t.approver, request.url);
    await see(button("Approve once")).toBeEnabled();
    if (how.includes("lost")) await loseReplies(page, "requests.decide");
    await button("Approve once").evaluate(
      (element, isTwice) => [element.click(), isTwice && element.click()],
      how.includes("twice"),
    );
    await see(button("Next request")).toBeFocused();
    await page.waitForTimeout(300);
    await see(main).toContainText("may now run");
    await see(main.getByRole("alert")).toHaveCount(0);
  });
});

describe.runIf(has("chromium"))("a dialog", () => {
  test.each(["colleague", "service"])("to settle says what the %s stored first", async (rival) => {
    const { id: receiptId } = await inDoubt(t, refund("A-1"));
    const { page, dialog, main, button, press } = await open(t.approver, "/unsettled");
    await button("Settle refund").click();
    await see(dialog).toContainText("A-1");
    await dialog.getByLabel("It happened").check();
    await dialog.getByLabel("How you know").fill("looked");
    if (rival === "service") await t.service("receipts.report", { receiptId, outcome: "failed" });
    else await bob("receipts.settle", { receiptId, outcome: "failed", note: "no" });
    await see(page.locator("main")).toContainText("Nothing to settle");
    await press("Settle for good");
    await see(dialog.getByRole("alert")).toContainText(
      `${rival === "service" ? "the service" : bob.email} recorded that it did not happen`,
    );
    await press("Cancel");
    await see(main).toBeFocused();
  });

  test("to revoke says that the receipt was used meanwhile", async () => {
    const request = await t.decide(await t.propose());
    const { page, dialog, button, press } = await open(t.approver, request.url);
    await button("Revoke").click();
    await t.consume();
    await see(page.locator("main")).toContainText("used this receipt");
    await press("Revoke approval");
    await see(dialog.getByRole("alert")).toContainText("already consumed");
  });

  test("to withdraw an invitation says that it was accepted meanwhile", async () => {
    const { url } = await admin("invitations.create", { email: `new@${t.slug}.example`, roles: ["admin"] });
    const { page, dialog, button, press } = await open(admin, "/people");
    await button(/^Withdraw/).click();
    await t.service("invitations.accept", { token: url.split("=")[1], password: PASSWORD });
    await see(page.locator("main")).not.toContainText("Open invitations");
    await press("Withdraw");
    await see(dialog.getByRole("alert")).toContainText("has already joined");
  });

  test("cannot be left during a slow rotation, and then shows the secret", async () => {
    const { page, dialog, button, press } = await open(admin, "/keys");
    const release = await holdCalls(page, "keys.rotate");
    await button("Rotate bot").click();
    await press("Rotate key");
    await dialog.getByRole("button", { name: "Cancel" }).click({ force: true });
    await page.keyboard.press("Escape");
    release();
    await see(dialog).toContainText(/cfk_\w{20}/);
  });

  test("makes one change for a double click, and keeps its result", async () => {
    const twice = (dialog, name) =>
      dialog.getByRole("button", { name }).evaluate((element) => [element.click(), element.click()]);
    const { page, dialog, button } = await open(admin, "/keys");
    await button("New key").click();
    await dialog.getByLabel("Name").fill("twin");
    await twice(dialog, "Create key");
    await see(dialog).toContainText(/cfk_\w{20}/);
    await dialog.getByRole("button", { name: "Done" }).dispatchEvent("click", { detail: 2 });
    await see(dialog).toContainText(/cfk_\w{20}/);
    expect((await admin("keys.list")).filter(({ name }) => name === "twin")).toHaveLength(1);

    const { id } = await t.decide(await t.propose(), "reject");
    await page.goto("/erasure");
    await button("Erase a request").click();
    await dialog.getByLabel("Request or receipt id").fill(id);
    await twice(dialog, "Erase for good");
    await see(dialog).toContainText(`${id} was erased on`);
  });

  test("names a wrong field by its label, and the rule in plain words", async () => {
    const { page, dialog, button, press } = await open(admin, "/keys");
    await button("New key").click();
    await dialog.getByLabel("Name").fill("k");
    await dialog.getByLabel("Calls a minute").fill("99999999");
    await press("Create key");
    await see(dialog.getByRole("alert")).toHaveText("Calls a minute: must be at most 10000000.");
    await page.goto("/people");
    await button(`Edit ${bob.email}`).click();
    await dialog.getByLabel("Groups").fill("ops, two words");
    await press("Save");
    await see(dialog.getByRole("alert")).toContainText("Groups, entry 2: must be");
  });
});

describe.runIf(has("chromium"))("a page", () => {
  test("stops showing arguments to someone who is deactivated", async () => {
    await t.propose(refund("A-1"));
    const { page, main } = await open(bob, "/");
    await page.getByRole("checkbox", { name: /^Select refund/ }).check();
    await t.update({ email: bob.email, active: false });
    await see(main).toContainText("You have no access here");
    await see(page.locator("body")).not.toContainText("A-1");
  });

  test("of keys shows what someone else has changed", async () => {
    const { main } = await open(admin, "/keys");
    await see(main).toContainText("bot");
    await admin("keys.revoke", { id: t.service.id });
    await see(main).toContainText("Revoked");
  });

  test("of policy says when the version that it applied is replaced", async () => {
    const { page, main, button } = await open(admin, "/policy");
    await page.getByLabel("Policy, in YAML").fill("rules: [{ name: mine, effect: deny }]");
    for (const name of ["Check", "Apply"]) await button(name).click();
    await see(main).toContainText("Version 1 is in force.");
    await t.setRules({ name: "theirs", effect: "deny" });
    await see(main).toContainText("Your version 1 has been replaced by version 2.");
    await see(page.getByLabel("Policy, in YAML")).toHaveValue(/theirs/);
  });

  test("of policy keeps a draft past an old version, another page and the end of the session", async () => {
    await t.setRules({ name: "old", effect: "deny" });
    const { page, dialog, button, press } = await open(admin, "/policy");
    const editor = page.getByLabel("Policy, in YAML");
    await editor.fill("rules: [] # my draft");
    await button("Open version 1").click();
    await see(dialog).toContainText(/Version 1.*old/);
    await press("Close");
    await page.getByRole("link", { name: "Tools" }).click();
    await see(page.getByRole("heading", { name: "Tools", exact: true })).toBeVisible();
    await page.context().clearCookies();
    await page.goto("/policy");
    await signInWithForm(page, admin.email, PASSWORD);
    await see(editor).toHaveValue("rules: [] # my draft");
  });

  test("follows a link that is pasted into its tab", async () => {
    const invite = async (name) =>
      (await admin("invitations.create", { email: `${name}@${t.slug}.example`, roles: ["auditor"] })).url;
    const { page } = await open(undefined, await invite("first"));
    await see(page.getByLabel("Email")).toHaveValue(/^first/);
    await page.goto(await invite("second"));
    await see(page.getByLabel("Email")).toHaveValue(/^second/);
    await page.goto("/reset-password");
    await see(page.getByText("This server sends no mail.")).toBeVisible();
    await page.goto("/reset-password#token=pasted");
    await see(page.getByLabel("New password")).toBeVisible();
  });

  test("under a stop does not say that the action may run, and its banner says who, why and where", async () => {
    const { url, receipt } = await t.decide(await t.propose());
    await admin("freezes.create", { comment: "Key leaked" });
    await admin("freezes.create", { tool: "any" });
    const { page, main } = await open(t.approver, url);
    for (const path of [url, `/receipt?id=${receipt.id}`]) {
      await page.goto(path);
      await see(main).toContainText("it cannot run while an emergency stop covers it");
      await see(main).not.toContainText("may now run");
    }
    await see(page.getByRole("banner")).toContainText(`Emergency stop on everything, by ${admin.email}: Key leaked`);
    await page.getByRole("link", { name: "See the stop" }).click();
    await see(main.locator("tbody tr")).toHaveCount(2);
    await see(main).not.toContainText("U+2013");
  });
});
