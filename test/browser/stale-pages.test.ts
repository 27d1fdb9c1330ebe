/** One admin's page stays open while another changes what it shows. */
import { beforeEach, describe, expect, test } from "vitest";
import { consoleDir, newPage, see, signInWithForm } from "../support/browser.ts";
import { has } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant, PASSWORD, tokenOf } from "../support/tenant.ts";

const server = await startServer({ consoleDir, webhookNetworks: ["127.0.0.1"] });
let t: Awaited<ReturnType<typeof newTenant>>;
let admin: typeof t.approver;
let email: string;
beforeEach(async () => {
  t = await newTenant(server);
  admin = await t.newUser("admin", "admin");
  ({ email } = await t.newUser("ann", "approver", "auditor"));
});

async function openDialog(path, button) {
  const page = await newPage(server.url, { user: admin });
  await page.goto(path);
  await page.getByRole("button", { name: button }).click();
  const dialog = page.getByRole("dialog");
  const press = (name) => dialog.getByRole("button", { name }).click();
  return { page, dialog, press };
}
/** As when the reader comes back to the tab. */
const refetch = (page) => page.evaluate("window.dispatchEvent(new Event('visibilitychange'))");
const ann = async () => (await admin("people.list")).find((member) => member.email === email);

describe.runIf(has("chromium"))("an older page", () => {
  test.each([false, true])("that edits groups leaves a removed role removed (refetched: %s)", async (isRefetched) => {
    const { page, dialog, press } = await openDialog("/people", `Edit ${email}`);
    await t.update({ email, roles: ["auditor"] });
    if (isRefetched) {
      await refetch(page);
      await see(page.locator("tr", { hasText: email })).not.toContainText("approver");
    }
    await dialog.getByLabel("Groups").fill("ops");
    await press("Save");
    await see(dialog).toBeHidden();
    expect(await ann()).toMatchObject({ roles: ["auditor"], groups: ["ops"] });
  });

  test("that edits the same roles is told what they are now, however often it saves", async () => {
    const { page, dialog, press } = await openDialog("/people", `Edit ${email}`);
    await t.update({ email, roles: ["auditor"], groups: ["finance"] });
    await dialog.getByRole("checkbox", { name: /^Admin/ }).click();
    for (let time = 0; time < 2; time++) {
      await Promise.all([page.waitForResponse(/people\.update/), press("Save")]);
      await see(dialog.getByRole("alert")).toContainText("roles: auditor");
      await see(page.locator("tr", { hasText: email })).toContainText("finance");
    }
    expect((await ann()).roles).toEqual(["auditor"]);

    await press("Cancel");
    await page.getByRole("button", { name: `Edit ${email}` }).click();
    await dialog.getByRole("checkbox", { name: /^Admin/ }).click();
    await press("Save");
    await see(dialog).toBeHidden();
    expect(await ann()).toMatchObject({ roles: ["auditor", "admin"], groups: ["finance"] });
  });

  test("that was about to deactivate someone does not reactivate them", async () => {
    const { page, dialog } = await openDialog("/people", `Deactivate ${email}`);
    await t.update({ email, active: false });
    await refetch(page);
    await see(page.locator("tr", { hasText: email })).toContainText("Deactivated");
    await dialog.locator("[type=submit]").click();
    await see(dialog).toBeHidden();
    expect((await ann()).active).toBe(false);
  });

  test("that renames a destination leaves its events alone", async () => {
    const url = "http://127.0.0.1:9/unused";
    const { id } = await admin("destinations.create", { kind: "webhook", name: "worker", url });
    const { dialog, press } = await openDialog("/notifications", "Edit worker");
    await admin("destinations.update", { id, events: ["outcome.unknown"] });
    await dialog.getByLabel("Name").fill("billing");
    await press("Save");
    await see(dialog).toBeHidden();
    expect(await admin("destinations.list")).toMatchObject([{ name: "billing", events: ["outcome.unknown"] }]);
  });

  test.each([
    ["Set", "Erase all that is older"],
    ["Remove", "Keep everything"],
  ])("cannot %s the retention period over a newer one", async (verb, confirm) => {
    await admin("erasure.setRetention", { days: 30 });
    const { dialog, press } = await openDialog("/erasure", `${verb} the retention period`);
    await admin("erasure.setRetention", { days: 365 });
    await press(confirm);
    await see(dialog.getByRole("alert")).toContainText("days: 365");
    expect(await admin("erasure.retention")).toEqual({ days: 365 });
  });

  test("of someone who was reactivated asks them to sign in for that tenant", async () => {
    const home = await newTenant(server);
    const user = home.approver;
    const { url } = await admin("invitations.create", { email: user.email, roles: ["auditor"] });
    await user("invitations.accept", { token: tokenOf(url) });
    for (const active of [false, true]) await t.update({ email: user.email, active });

    const page = await newPage(server.url, { user });
    await page.goto("/");
    await see(page.getByLabel("Organisation")).toHaveValue(home.slug);
    await page.getByLabel("Organisation").selectOption(t.slug);
    await signInWithForm(page, user.email, PASSWORD);
    await see(page.getByLabel("Organisation")).toHaveValue(t.slug);
    const reply = await page.request.get("/trpc/people.list", { headers: { "counterfoil-tenant": t.slug } });
    expect(reply.status()).toBe(200);
  });
});
