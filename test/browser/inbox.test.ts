import { describe, expect, test } from "vitest";
import { accessibilityFaults, consoleDir, newPage, see } from "../support/browser.ts";
import { has } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ consoleDir });

async function inboxOf(inputs, options = {}) {
  const t = await newTenant(server);
  const requests = [];
  for (const input of inputs)
    requests.push(await t.propose(typeof input === "string" ? { args: { name: input } } : input));
  const page = await newPage(server.url, { user: t.approver, ...options });
  await page.goto("/");
  const rows = page.getByRole("list", { name: "Requests" }).getByRole("listitem");
  await see(rows).toHaveCount(inputs.length);
  const states = () => Promise.all(requests.map(async ({ id }) => (await t.service("requests.get", { id })).state));
  return { t, page, rows, requests, states };
}

describe.runIf(has("chromium")).each([375, 1280])("at %i pixels", (width) => {
  test("no row moves under the pointer, whatever comes and goes", async () => {
    const { t, page, rows, requests } = await inboxOf(["one", "two"], { width });
    await rows.nth(1).hover();
    const place = await rows.nth(1).boundingBox();
    await t.service("requests.cancel", { id: requests[0].id });
    await t.propose({ args: { name: "three" } });
    await see(rows).toHaveText([/one.*No longer waiting/, /two/, /three/]);
    expect((await rows.nth(1).boundingBox()).y).toBe(place.y);
    await page.mouse.move(0, 0);
    await see(rows).toHaveText([/two/, /three/]);
  });

  test("several are approved at once only after each has been on screen", async () => {
    const long = (name) => ({ args: { name, text: "line\n".repeat(80) } });
    const { page, states } = await inboxOf(["one", "two", "three"].map(long), { width });
    await page.getByLabel("Select all shown").check();
    await see(page.getByRole("button", { name: /Approve/ })).toHaveCount(0);
    await page.getByRole("link", { name: "Review together" }).click();
    await see(page.getByRole("article")).toHaveCount(3);
    await page.getByRole("button", { name: "Approve 3" }).scrollIntoViewIfNeeded();
    await see(page.getByText("Scroll through all of them first")).toBeVisible();
    await expect(page.getByRole("button", { name: "Approve 3" }).click({ timeout: 1500 })).rejects.toThrow(
      /not enabled/,
    );

    for (const part of await page.locator("article > :is(:first-child, :last-child)").all()) {
      await part.scrollIntoViewIfNeeded();
      await see(part).toBeInViewport();
    }
    await page.getByLabel("Include request 2").uncheck();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("button", { name: "Approve 2" }).click();
    await see(page.getByText("You approved 2 of 2.")).toBeVisible();
    expect(await states()).toEqual(["approved", "pending", "approved"]);
  });
});

describe.runIf(has("chromium"))("the inbox", () => {
  test("with the newest first, or on a touch screen, changes wait until they are asked for", async () => {
    const { t, page, rows } = await inboxOf(["one"], { width: 375, hasTouch: true, isMobile: true });
    await page.goto("/?order=newest");
    await see(rows).toHaveCount(1);
    await t.propose({ args: { name: "two" } });
    await see(page.getByRole("button", { name: "Update the list" })).toBeVisible();
    await see(rows).toHaveText([/one/]);
    await page.getByRole("button", { name: "Update the list" }).tap();
    await see(rows).toHaveText([/two/, /one/]);
  });

  test("counts in the tab's title on every page, and drops a request that lapses", async () => {
    const { t, page, rows } = await inboxOf(["one"]);
    await see(page).toHaveTitle("(1) Inbox · Counterfoil");
    await t.propose({ requestTtlSeconds: 3 });
    await see(page).toHaveTitle("(2) Inbox · Counterfoil");
    await see(rows).toHaveCount(1);
    await page.getByRole("link", { name: "History" }).click();
    await see(page).toHaveTitle("(1) History · Counterfoil");
  });

  test("the whole flow works by keyboard, under a filter that the URL keeps", async () => {
    const from = (actor, name) => ({ actor, args: { name } });
    const { t, page, rows, requests, states } = await inboxOf([
      from("Deploy-Bot", "one"),
      from("other", "two"),
      from("Deploy-Bot", "three"),
    ]);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("/");
    // The rows for a part of the word look the same, and are then replaced.
    await Promise.all([page.waitForResponse(/requests\.inbox.*deploy/), page.keyboard.type(" deploy")]);
    await see(rows).toHaveText([/one/, /three/]);
    await press("Enter");
    await see(rows.first().getByRole("link")).toBeFocused();
    await page.reload();
    await see(page.getByLabel("Actor")).toHaveValue("deploy");
    await see(rows).toHaveCount(2);

    await press("j", "j", "k", "Enter");
    await see(page.getByRole("button", { name: "Approve once" })).toBeEnabled();
    await press("Alt+a");
    await see(page.getByRole("button", { name: "Approve once" })).toBeFocused();
    expect(await states()).toEqual(["pending", "pending", "pending"]);
    await press("Enter");
    await see(page.getByRole("button", { name: "Next request" })).toBeFocused();
    await press("Enter");
    await see(page.getByRole("region", { name: "Arguments" })).toContainText("three");
    await see(page.getByRole("button", { name: "Approve once" })).toBeEnabled();
    // An Enter that is still held down finds nothing to press.
    await press("Enter", "Enter", "c");
    await page.keyboard.type("a rain check");
    await press("Escape", "Alt+r", "Enter");
    await see(page.getByRole("button", { name: "Next request" })).toBeFocused();
    await press("n");
    await see(page.getByText("Nothing matches")).toBeVisible();
    expect(await states()).toEqual(["approved", "pending", "rejected"]);
    expect((await t.service("requests.get", { id: requests[2].id })).decisions[0].comment).toBe("a rain check");
  });

  test("several are rejected at once, with a preset reason that reaches each caller", async () => {
    const { t, page, rows, requests, states } = await inboxOf(["one", "two", "three"]);
    for (const key of "jxjjx") await page.keyboard.press(key);
    await page.getByRole("button", { name: "Reject…" }).click();
    await page.getByLabel("Comment").fill("use staging");
    await page.getByRole("button", { name: "Too broad" }).click();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole("button", { name: "Reject 2" }).click();
    await page.mouse.move(0, 0);
    await see(rows).toHaveText([/two/]);
    expect(await states()).toEqual(["rejected", "pending", "rejected"]);
    expect((await t.service("requests.get", { id: requests[2].id })).decisions[0].comment).toMatch(
      /^This reaches too far.* use staging$/,
    );
  });

  test("says when it is offline, keeps its rows, and catches up", async () => {
    const { t, page, rows } = await inboxOf(["one"]);
    await page.context().setOffline(true);
    await see(page.getByText("Offline.")).toBeVisible();
    await t.propose();
    await see(rows.first()).toContainText("one");
    await page.context().setOffline(false);
    await see(rows).toHaveCount(2);
    await see(page.getByText("Offline.")).toHaveCount(0);
  });
});

test("a watch answers when its request or the inbox has changed, and not before", async () => {
  const t = await newTenant(server);
  const request = await t.propose();
  for (const [topic, change] of [
    [{}, () => t.propose()],
    [{ id: request.id }, () => t.decide(request)],
  ]) {
    const { stamp } = await t.approver("requests.watch", topic);
    await (await newTenant(server)).propose();
    expect(await t.approver("requests.watch", { ...topic, stamp, timeoutMs: 100 })).toEqual({ stamp });
    const woken = t.approver("requests.watch", { ...topic, stamp });
    await change();
    expect((await woken).stamp).not.toBe(stamp);
  }
});
