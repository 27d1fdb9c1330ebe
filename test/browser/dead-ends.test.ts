/** Everyone who is sent to the console can do what they came for. */
import { beforeEach, describe, expect, test } from "vitest";
import { consoleDir, see } from "../support/browser.ts";
import { holdCalls, openAs } from "../support/console.ts";
import { has } from "../support/needs.ts";
import { inDoubt, REFUND, refund } from "../support/refunds.ts";
import { startServer } from "../support/server.ts";
import { newTenant, verdictOn } from "../support/tenant.ts";

const server = await startServer({ consoleDir });
let t: Awaited<ReturnType<typeof newTenant>>;
let [admin, bob]: (typeof t.approver)[] = [];
beforeEach(async () => {
  t = await newTenant(server);
  [admin, bob] = [await t.newUser("admin", "admin"), await t.newUser("bob", "approver")];
  await t.service("tools.register", REFUND);
});
const open = (user, path, options) => openAs(server, user, path, options);

describe.runIf(has("chromium"))("someone with few roles", () => {
  test("opens, follows and withdraws what was proposed on their behalf", async () => {
    const me = await t.newUser("me");
    const [first] = [
      await t.propose({ ...refund("A-1"), actor: me.email }),
      await t.propose({ ...refund("A-2"), actor: me.email }),
    ];
    const { page, main, button, press, results } = await open(me, first.url);
    await see(page.getByRole("heading", { level: 1 })).toContainText("A-1");
    await t.decide(first);
    await see(main).toContainText("may now run");
    await page.goto("/");
    await see(main.locator("tbody tr")).toHaveText([/A-2.*Pending/, /A-1.*Approved/]);
    await button("Withdraw this request").click();
    await press("Withdraw request");
    await see(results).toContainText("The request is withdrawn.");
    await main.getByRole("link", { name: /A-2/ }).click();
    await see(main).toContainText(`${me.email} withdrew this request.`);
  });

  test("as an admin, settles from a notification's link and revokes before lifting a stop, and sees no argument", async () => {
    const { requestId } = await inDoubt(t, refund("A-1"));
    await t.approved(refund("A-2"));
    await admin("freezes.create", {});
    const { page, dialog, button, press, main } = await open(admin, `/request?id=${requestId}`);
    await button("Settle refund").click();
    await dialog.getByLabel("It happened").check();
    await dialog.getByLabel("How you know").fill("looked");
    await press("Settle for good");
    await see(main).toContainText("Succeeded");
    await see(main).not.toContainText("A-1");

    await page.goto("/stop");
    await button(/^Lift/).click();
    await see(dialog).toContainText("holds back 1 unused receipt.");
    await see(dialog).not.toContainText("A-2");
    await press("Revoke all");
    await see(dialog).toContainText("You revoked 1 unused receipt.");
    await press("Lift freeze");
    await see(main).toContainText("Nothing is frozen");
    expect((await t.consume(refund("A-2"))).decision).toBe("DENY_REVOKED");
  });
});

describe.runIf(has("chromium"))("the keyboard", () => {
  test("keeps its place in the inbox while rows leave, and j works on a checkbox", async () => {
    const requests = [await t.propose(refund("A-1")), await t.propose(refund("A-2")), await t.propose(refund("A-3"))];
    const { page } = await open(t.approver, "/");
    const rows = page.getByRole("list", { name: "Requests" }).getByRole("listitem");
    await see(rows).toHaveCount(3);
    for (const key of ["j", "Tab"]) await page.keyboard.press(key);
    for (const request of requests.slice(0, 2)) await bob("requests.decide", verdictOn(request));
    await see(rows).toHaveText([/No longer/, /No longer/, /left/]);
    await see(rows.nth(1).getByRole("checkbox")).toBeFocused();
    for (const key of ["Tab", "Tab", "k"]) await page.keyboard.press(key);
    await see(rows.nth(1).getByRole("link")).toBeFocused();
    await see(rows).toHaveCount(3);
  });

  test("reaches the filtered rows though they come late, and the box follows the address", async () => {
    for (const actor of ["ann", "zed"]) await t.propose({ actor });
    const { page } = await open(t.approver, "/");
    const links = page.getByRole("list", { name: "Requests" }).getByRole("link");
    await see(links).toHaveCount(2);
    const release = await holdCalls(page, "requests.inbox");
    await page.getByLabel("Actor").fill("zed");
    await page.keyboard.press("Enter");
    release();
    await see(links).toHaveCount(1);
    await see(links).toBeFocused();
    await page.getByRole("link", { name: /^Inbox/ }).click();
    await see(page.getByLabel("Actor")).toHaveValue("");
  });

  test("goes to a button at once, from the comment too, and as macOS sends it", async () => {
    const request = await t.propose();
    const { page, button } = await open(t.approver, "/account");
    await page.clock.install();
    await page.goto(request.url);
    await see(button("Reject")).toBeVisible();
    // The delay starts again whenever the page is shown, and then the clock stands still.
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await see(button("Reject")).toBeDisabled();
    for (const key of ["Alt+a", "Enter"]) await page.keyboard.press(key);
    await see(button("Approve once")).toBeFocused();
    await page.clock.resume();
    await see(button("Reject")).toBeEnabled();

    const comment = page.getByLabel("Comment");
    const session = await page.context().newCDPSession(page);
    async function option(key, code) {
      await comment.focus();
      for (const type of ["keyDown", "keyUp"])
        await session.send("Input.dispatchKeyEvent", { type, key, code, text: key, modifiers: 1 });
    }
    await option("®", "KeyR");
    await see(button("Reject")).toBeFocused();
    // A Polish layout's letter, and AZERTY's Q.
    for (const key of ["ą", "q"]) await option(key, "KeyA");
    await see(comment).toBeFocused();
    await option("å", "KeyA");
    await see(button("Approve once")).toBeFocused();
    await page.keyboard.press("Space");
    await page.waitForTimeout(300);
    expect(await t.events(request.id)).toEqual(["request.proposed"]);
    await page.keyboard.press("Enter");
    await see(button("Next request")).toBeFocused();
  });
});
