import { Webhook } from "standardwebhooks";
import { describe, expect, test } from "vitest";
import { accessibilityFaults, consoleDir, newPage, see } from "../support/browser.ts";
import { startMailbox } from "../support/mailbox.ts";
import { has } from "../support/needs.ts";
import { LOOPBACK, startReceiver, withAdmin } from "../support/receiver.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const { mail } = await startMailbox();
const server = await startServer({ consoleDir, mail, webhookNetworks: LOOPBACK });

const button = (page, name) => page.getByRole("button", { name, exact: true });

describe.runIf(has("chromium"))("notifications", () => {
  test.each([
    [375, "light"],
    [375, "dark"],
    [1280, "light"],
    [1280, "dark"],
  ])("at %i px, %s: an admin adds, tests, edits and removes a webhook by keyboard", async (width, colorScheme) => {
    const [t, receiver] = [await withAdmin(await newTenant(server)), await startReceiver()];
    const page = await newPage(server.url, { user: t.admin, width, colorScheme });
    const press = (name) => button(page, name).press("Enter");
    async function submit(name, url) {
      await see(page.getByLabel("Name")).toBeFocused();
      await page.keyboard.type(name);
      await page.keyboard.press("Tab");
      await page.keyboard.type(`${url}\n`);
    }
    async function check() {
      expect(await accessibilityFaults(page)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
    }
    await page.goto("/notifications");
    await see(page.getByText("Nothing has been sent.")).toBeVisible();
    await check();

    await press("Add webhook");
    await submit("worker", "http://127.0.0.2/");
    await see(page.getByRole("dialog").getByRole("alert")).toContainText("The address is not public");
    await see(page.getByRole("dialog").getByRole("alert")).toBeInViewport({ ratio: 1 });
    await check();
    await page.getByLabel("URL").fill(receiver.url);
    await page.keyboard.press("Enter");
    const secret = await page.locator("pre").innerText();
    await press("Done");
    await press("Test worker");
    await see(page.getByText("Delivered. HTTP 204")).toBeVisible();
    expect(new Webhook(secret).verify(receiver.got[0].body, receiver.got[0].headers).type).toBe("test");
    await see(page.locator("body")).not.toContainText(/whsec_|url-token/);

    await press("Add Slack");
    await submit("#approvals", (await startReceiver(410)).url);
    await see(button(page, "Test #approvals")).toBeVisible();
    await t.propose();
    await see(button(page, "Send again")).toBeVisible();
    await see(page.getByRole("row", { name: t.approver.email })).toContainText("Delivered");
    await check();
    await press("Send again");
    await see(page.getByText("2 tries")).toBeVisible();

    await press("Edit #approvals");
    await page.getByRole("checkbox", { name: "Outcome unknown" }).press("Space");
    await press("Save");
    await see(page.getByText("Approval needed, Receipt invalidated", { exact: true })).toBeVisible();
    await press("Remove worker");
    await press("Remove destination");
    await see(page.getByText("A removed destination").first()).toBeVisible();
  });

  test("an approver turns their mail off", async () => {
    const { approver } = await newTenant(server);
    const page = await newPage(server.url, { user: approver });
    await page.goto("/account");
    await button(page, "Turn mail off").press("Enter");
    await see(button(page, "Turn mail on")).toBeFocused();
    expect((await approver("mail.get")).wanted).toBe(false);
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
