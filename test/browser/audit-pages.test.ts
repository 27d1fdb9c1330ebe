import { describe, expect, test } from "vitest";
import { accessibilityFaults, consoleDir, newPage, see } from "../support/browser.ts";
import { has } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ consoleDir });
const t = await newTenant(server);
const user = await t.newUser("everything", "approver", "auditor", "admin");
const args = { order: 8841, lines: Array.from({ length: 1500 }, (_, n) => `line number ${n}`) };
const receipt = await t.approved({ args, reason: "The customer asked" });
for (let n = 0; n < 3; n++) await t.consume({ receiptId: receipt.id, args });
await t.service("receipts.report", { receiptId: receipt.id, outcome: "succeeded", detail: "Refund 77" });
const rejected = await t.decide(await t.propose({ actor: "other", args: { name: "zelda" } }), "reject", {
  comment: "not zelda",
});

async function expectSound(page) {
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
}

describe.runIf(has("chromium"))("in the console", () => {
  test("a receipt has one page, with every attempt and all of the action", async () => {
    const page = await newPage(server.url, { user });
    await page.goto(`/request?id=${receipt.requestId}`);
    await page.getByRole("link", { name: "Printable receipt" }).click();
    await see(page.getByRole("region", { name: "Attempts and outcome" }).getByText("DENY_USED")).toHaveCount(2);
    await see(page.getByRole("region", { name: "Receipt" })).toContainText("Refund 77");
    await see(page.getByRole("region", { name: "Approvals" })).toContainText(t.approver.email);
    await page.setViewportSize({ width: 375, height: 800 });
    await expectSound(page);
    await page.emulateMedia({ media: "print" });
    await see(page.getByRole("button", { name: "Print" })).toBeHidden();
    expect(await page.locator("main").innerText()).toContain("line number 1499");
  });

  test.each([
    [375, "dark"],
    [1280, "light"],
  ])("at %i px, %s, the overview leads by keyboard to a day in the reader's zone", async (width, colorScheme) => {
    const page = await newPage(server.url, { user, width, colorScheme, timezoneId: "Asia/Kathmandu" });
    await page.goto("/history");
    await page.getByRole("link", { name: "Overview" }).click();
    await see(page.getByRole("link", { name: /^2 Replays/ })).toHaveAttribute("href", /code=DENY_USED/);
    await see(page.getByRole("region", { name: "Approval rate" })).toContainText("50%");
    await expectSound(page);
    await page.getByRole("region", { name: "Denials" }).getByRole("link").last().focus();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    await see(page).toHaveURL(/history\?view=events&from=[\d-]+T18%3A15.*type=consume.denied/);
  });

  test("an admin erases a request, and its open page follows", async () => {
    const reader = await newPage(server.url, { user });
    await reader.goto(`/request?id=${rejected.id}`);
    await see(reader.locator("main")).toContainText("zelda");
    const page = await newPage(server.url, { user, width: 375 });
    await page.goto("/erasure");
    await page.getByRole("button", { name: "Set the retention period" }).click();
    await page.getByLabel("Days to keep").fill("90");
    await see(page.getByText("This erases 0 requests now")).toBeVisible();
    await page.keyboard.press("Enter");
    await see(page.getByText("erased 90 days after")).toBeVisible();
    await expectSound(page);
    await page.getByRole("button", { name: "Erase a request" }).click();
    await page.getByLabel("Request or receipt id").fill(rejected.id);
    await page.keyboard.press("Enter");
    await see(page.getByRole("dialog")).toContainText("was erased");
    await reader.bringToFront();
    await see(reader.getByRole("region", { name: "Arguments" })).toContainText("were erased");
    await see(reader.locator("main")).not.toContainText("zelda");
    await see(reader.getByText("does not match")).toBeHidden();
  });
});
