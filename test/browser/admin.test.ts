import { createResetLink } from "@counterfoil/api/auth";
import { describe, expect, test } from "vitest";
import { accessibilityFaults, consoleDir, newPage, see, signInWithForm } from "../support/browser.ts";
import { has } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant, PASSWORD } from "../support/tenant.ts";

const server = await startServer({ consoleDir });

async function asAdmin(path) {
  const t = await newTenant(server);
  const admin = await t.newUser("admin", "admin");
  const page = await newPage(server.url, { user: admin });
  await page.goto(path);
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  return { t, admin, page, click };
}

describe.runIf(has("chromium"))("an admin", () => {
  test("edits the policy: told of a mistake, shown the effect, and then applies it", async () => {
    const { t, page, click } = await asAdmin("/policy");
    for (const amount of [100, 200, 900]) await t.propose({ args: { amount } });
    const editor = page.getByLabel("Policy, in YAML");
    const example = await page.locator("pre").innerText();
    await editor.fill(example.replace("quorum", "quorom"));
    await click("Check");
    await see(page.getByText(/Rule 2 \("large-refunds"\).*quorom/)).toBeVisible();
    await see(page.getByRole("button", { name: "Apply" })).toBeDisabled();

    await editor.fill(example.replaceAll("refund.*", "any"));
    await click("Check");
    await see(page.getByText("3 of the last 3 requests differently")).toBeVisible();
    await see(page.locator("tbody tr")).toHaveText([
      /1 × any.*ask 2 approvers in finance/,
      /2 × any.*allow \(small-refunds\)/,
    ]);
    expect(await accessibilityFaults(page)).toEqual([]);
    await click("Apply");
    await see(page.getByText("Version 1, in force")).toBeVisible();
    expect((await t.propose({ args: { amount: 1 } })).state).toBe("approved");
  });

  test("does not overwrite a policy that changed meanwhile, and keeps the draft", async () => {
    const { t, page, click } = await asAdmin("/policy");
    await page.getByLabel("Policy, in YAML").fill("rules: [] # mine");
    await t.setRules({ effect: "deny" });
    await click("Check");
    await click("Apply");
    await see(page.getByText("version 1 is in force by now")).toBeVisible();
    await see(page.getByLabel("Policy, in YAML")).toHaveValue("rules: [] # mine");
    expect((await t.propose()).state).toBe("rejected");
  });

  test("invites a person, who joins; then edits and deactivates them", async () => {
    const { t, page, click } = await asAdmin("/people");
    const email = `new@${t.slug}.example`;
    await click("Invite");
    await page.getByLabel("Email").fill(email);
    await page.getByLabel("Groups").fill("Finance, ops");
    await click("Create link");
    const guest = await newPage(server.url);
    await guest.goto(await page.getByRole("dialog").locator("pre").innerText());
    await guest.getByLabel("Choose a password").fill(PASSWORD);
    expect(await accessibilityFaults(guest)).toEqual([]);
    await guest.getByRole("button", { name: "Accept and join" }).click();
    await see(guest.getByRole("heading", { name: "Inbox" })).toBeVisible();

    await page.reload();
    await click(`Edit ${email}`);
    await page.getByRole("checkbox", { name: /Auditor/ }).click();
    await click("Save");
    await see(page.getByRole("row", { name: email })).toContainText(/approver, auditor.*finance, ops/);
    await click(`Deactivate ${email}`);
    await click("Deactivate");
    await see(page.getByRole("row", { name: email })).toContainText("Deactivated");
    await guest.reload();
    await see(guest.getByText("not an active member")).toBeVisible();
  });

  test("freezes everything, and lifts it", async () => {
    const { t, page, click } = await asAdmin("/stop");
    await t.approved();
    await click("Freeze");
    await click("Freeze now");
    await see(page.getByText("Emergency stop on everything")).toBeVisible();
    expect((await t.consume()).decision).toBe("DENY_FROZEN");
    await click("Lift the freeze on everything");
    await click("Lift freeze");
    await see(page.getByText("Nothing is frozen")).toBeVisible();
    expect((await t.consume()).decision).toBe("ALLOW");
  });

  test("settles an unknown outcome, with a note", async () => {
    const { t, admin, page, click } = await asAdmin("/unsettled");
    const { id: receiptId, requestId } = await t.approved();
    await t.consume();
    await t.service("receipts.report", { receiptId, outcome: "unknown", detail: "<b>timed out</b>" });
    await see(page.locator("tbody tr")).toContainText("<b>timed out</b>");
    await click("Settle any");
    await see(page.getByRole("dialog")).toContainText(receiptId);
    await page.getByLabel("It did not happen").check();
    await page.getByLabel("How you know").fill("Not in the ledger.");
    expect(await accessibilityFaults(page)).toEqual([]);
    await click("Settle for good");
    await see(page.getByText("Nothing to settle")).toBeVisible();
    expect((await t.service("requests.get", { id: requestId })).receipt).toMatchObject({
      outcome: "failed",
      settledBy: admin.email,
      settleNote: "Not in the ledger.",
    });
  });

  test("rotates a key, and is shown the new one", async () => {
    const { page, click } = await asAdmin("/keys");
    await click("Rotate bot");
    await click("Rotate key");
    await see(page.locator("tbody tr")).toHaveText([/Expires never/, /Rotated/]);
    expect(await page.getByRole("dialog").locator("pre").innerText()).toMatch(/^cfk_\w{64}$/);
  });
});

describe.runIf(has("chromium"))("a person", () => {
  test("joins a second tenant; each tab keeps its own, and a link leads to the right one", async () => {
    const [home, other] = [await newTenant(server), await newTenant(server)];
    const { email } = home.approver;
    const [, request] = [await home.propose({ reason: "at home" }), await other.propose({ reason: "away" })];
    const page = await newPage(server.url);
    await page.goto(
      (await (await other.newUser("admin", "admin"))("invitations.create", { email, roles: ["approver"] })).url,
    );
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByRole("button", { name: "Accept and join" }).click();
    await see(page.getByRole("list", { name: "Requests" }).getByRole("listitem")).toContainText("away");
    await page.getByLabel("Organisation").selectOption(home.slug);
    await see(page.getByRole("list", { name: "Requests" }).getByRole("listitem")).toContainText("at home");

    const tab = await page.context().newPage();
    await tab.goto(request.url);
    await see(tab.getByRole("region", { name: "Reason" })).toContainText("away");
    await page.reload();
    expect(await page.getByLabel("Organisation").inputValue()).toBe(home.slug);
  });

  test("resets their password by a link, and changes it again", async () => {
    const { email } = (await newTenant(server)).approver;
    const page = await newPage(server.url);
    await page.goto(await createResetLink(server.db, server.url, email));
    await page.getByLabel("New password").fill("a second password");
    await page.getByRole("button", { name: "Set password" }).click();
    await see(page.getByText("Your password has changed")).toBeVisible();
    await page.goto("/account");
    await signInWithForm(page, email, "a second password");
    await page.getByLabel("Current password").fill("a second password");
    await page.getByLabel("New password").fill("a third password");
    await page.getByRole("button", { name: "Change password" }).click();
    await see(page.getByText("your other sessions have ended")).toBeVisible();
    expect((await page.request.get("/trpc/me")).status()).toBe(200);
  });
});
