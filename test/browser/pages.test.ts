import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { accessibilityFaults, consoleDir, newPage, see, signInWithForm } from "../support/browser.ts";
import { has } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant, PASSWORD } from "../support/tenant.ts";

const server = await startServer({ consoleDir });
const t = await newTenant(server);
const user = await t.newUser("everything", "approver", "auditor", "admin");

test.each(["/", "/request?id=1", "/history", "/keys", "/keys/", "/sign-in", "/setup", "/missing", "/index.html"])(
  "%s has a strict CSP, and forbids framing",
  async (path) => {
    const [{ headers }, again] = [await fetch(server.url + path), await fetch(server.url + path)];
    const policy = headers.get("content-security-policy");
    expect(policy).toMatch(/default-src 'none';script-src 'strict-dynamic' 'nonce-.*frame-ancestors 'none'/);
    expect(policy).not.toContain("unsafe");
    expect(again.headers.get("content-security-policy")).not.toBe(policy);
    expect([headers.get("x-frame-options"), headers.get("cache-control")]).toEqual(["DENY", "no-store"]);
  },
);

describe.runIf(has("chromium"))("in Chromium", () => {
  test("injected script does not run, and another page cannot frame the console", async () => {
    const page = await newPage(server.url, { user });
    await page.goto("/sign-in");
    await see(page.getByLabel("Email")).toBeVisible();
    await page.evaluate(() =>
      document.body.insertAdjacentHTML("beforeend", '<img src="/missing" onerror="window.ran = true">'),
    );
    await expect.poll(() => page.problems.length).toBe(1);
    expect(await page.evaluate("window.ran")).toBeUndefined();

    const framer = createServer((_, response) =>
      response.setHeader("content-type", "text/html").end(`<iframe src="${server.url}/"></iframe>`),
    );
    await new Promise((resolve) => framer.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => framer.close());
    await page.goto(`http://127.0.0.1:${framer.address().port}`);
    await expect.poll(() => page.frames()[1].url()).toMatch(/^chrome-error/);
    page.problems.length = 0;
  });

  test.each(["//127.0.0.1:1/elsewhere", "javascript:alert(1)", "/\\127.0.0.1:1", "/.//127.0.0.1:1"])(
    "signing in does not lead on to %s",
    async (next) => {
      const page = await newPage(server.url);
      await page.goto(`/sign-in?${new URLSearchParams({ next })}`);
      await signInWithForm(page, user.email, PASSWORD);
      await see(page.getByRole("heading", { name: "Inbox" })).toBeVisible();
      expect(page.url()).toBe(`${server.url}/`);
    },
  );

  test("an empty inbox offers a sample, which can be approved", async () => {
    const own = await newTenant(server);
    const page = await newPage(server.url, { user: own.approver });
    await page.goto("/");
    await page.getByRole("button", { name: "Review a sample request" }).click();
    await page.getByRole("button", { name: "Approve once" }).click();
    await page.getByRole("link", { name: "Back to the inbox" }).click();
    await see(page.getByText("Nothing waits for you")).toBeVisible();
    expect((await own.approver("receipts.list")).items).toMatchObject([{ actor: "sample-agent", state: "unused" }]);
  });

  test("history filters by state, keeps that in the URL, and pages", async () => {
    const own = await newTenant(server);
    await own.decide(await own.propose(), "reject");
    for (let n = 0; n < 55; n++) await own.propose();
    const page = await newPage(server.url, { user: own.approver });
    await page.goto("/history/");
    await see(page.getByRole("tab")).toHaveText(["Receipts", "Requests", "Decisions"]);
    await page.getByRole("tab", { name: "Requests" }).click();
    await page.getByRole("button", { name: "Show more" }).click();
    await see(page.locator("tbody tr")).toHaveCount(56);
    await page.getByLabel("State").selectOption("rejected");
    await see(page.locator("tbody tr")).toHaveText([/Rejected/]);
    expect(page.url()).toContain("view=requests&state=rejected");
  });

  test.each([
    ["light", 1280],
    ["dark", 375],
  ])("no page has an accessibility fault or overflows: %s, %i pixels", async (colorScheme, width) => {
    const pending = await t.propose({ args: { path: "a\u200bb", list: [1, { a: null, b: "" }] }, reason: "why" });
    const spoilt = await t.decide(await t.propose(), "approve", { comment: "fine" });
    await t.consume({ receiptId: spoilt.receipt.id, args: { changed: true } });
    await t.propose({ actor: user.email, args: { to: "billing@mıcrosoft.com" } });
    const page = await newPage(server.url, { user, colorScheme, width });
    await user("freezes.create", { tool: "other" });
    await user("invitations.create", { email: "guest@example.com", roles: ["auditor"] });
    await t.service("receipts.report", {
      receiptId: (await t.approved().then(() => t.consume())).receiptId,
      outcome: "unknown",
      detail: "timed out",
    });
    const histories = ["receipts", "requests", "decisions", "events"].map((view) => `/history?view=${view}`);
    for (const path of [
      "/",
      pending.url,
      spoilt.url,
      "/request?id=none",
      `/requests?ids=${pending.id},${spoilt.id}`,
      "/?actor=nobody",
      ...histories,
      `/receipt?id=${spoilt.receipt.id}`,
      "/history?view=none",
      "/history?tenant=other",
      "/mine",
      "/overview",
      "/erasure",
      "/notifications",
      "/keys",
      "/unsettled",
      "/log",
      "/policy",
      "/tools",
      "/reference",
      "/people",
      "/stop",
      "/account",
      "/invitation",
      "/reset-password",
      "/sign-in",
      "/setup",
      "/missing",
    ]) {
      await page.goto(path);
      await see(page.getByRole("heading", { level: 1 })).toBeVisible();
      await see(page.getByText("Loading", { exact: true })).toHaveCount(0);
      expect([
        path,
        await accessibilityFaults(page),
        await page.evaluate(() => document.documentElement.scrollWidth),
      ]).toEqual([path, [], width]);
    }
  });
});
