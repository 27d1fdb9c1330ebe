import { describe, expect, test } from "vitest";
import { consoleDir, newPage, see } from "../support/browser.ts";
import { has } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ consoleDir });
const t = await newTenant(server);

async function open(request, options = {}) {
  const page = await newPage(server.url, { user: t.approver, ...options });
  await page.goto(request.url);
  const args = page.getByRole("region", { name: "Arguments" });
  await see(args).toBeVisible();
  return { page, args, approve: page.getByRole("button", { name: "Approve once" }) };
}

/** Text that is not drawn, or is drawn outside the window or outside a box that clips it. */
function textOutOfSight(root) {
  const lost = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!node.data.trim()) continue;
    const range = document.createRange();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    const text = range.getBoundingClientRect();
    let fits = text.width > 0 && text.left >= 0 && text.right <= innerWidth;
    for (let box = node.parentElement; box; box = box.parentElement) {
      const { right, bottom } = box.getBoundingClientRect();
      // A space at the end of a wrapped line hangs past its edge.
      if (getComputedStyle(box).overflow !== "visible") fits &&= text.right <= right + 9 && text.bottom <= bottom + 1;
    }
    if (!fits) lost.push(node.data);
  }
  return lost;
}

describe.runIf(has("chromium")).each([375, 1280])("at %i pixels", (width) => {
  test("all is visible: wrapped, never cut, with long blank runs marked", async () => {
    const nest = (levels, siblings) =>
      levels ? { [`key${levels}`]: nest(levels - 1, siblings), ...siblings } : "BOTTOM";
    const request = await t.propose({
      args: {
        command: `echo a${" ".repeat(300)}TAIL`,
        lines: `top${"\n".repeat(200)}LAST`,
        chain: nest(40, {}),
        tree: nest(40, { sibling: 1 }),
        ["k".repeat(300)]: `${"x".repeat(3000)}END`,
      },
    });
    const { page, args, approve } = await open(request, { width });
    await see(args).toContainText(/echo a300 spacesTAIL/);
    await see(args).toContainText(/top200 line breaks\sLAST/);
    await see(args.getByText("BOTTOM")).toHaveCount(2);
    await see(args.getByText(/^key\d+$/)).toHaveCount(80);
    await see(args).toContainText(`${"x".repeat(3000)}END`);
    expect(await args.evaluate(textOutOfSight)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const [shown, button] = [await args.boundingBox(), await approve.boundingBox()];
    expect(button.y).toBeGreaterThan(shown.y + shown.height);
  });

  test("invisible characters are labelled wherever they are, and ordinary scripts are not", async () => {
    await t.service("tools.register", { tool: "sly", inputSchema: {}, description: "Reads\u2066 a file" });
    const readable = "รายงาน 文書 تقرير 👩🏽‍💻";
    const request = await t.propose({
      tool: "sly",
      args: { path: "a\u200bb", "k\u202e": "\x1b[0m", readable },
      reason: "safe\u{e0041}\0",
    });
    const { page, args } = await open(request, { width });
    await see(page.locator("mark")).toHaveText([/U\+2066/, /U\+202E/, /U\+001B/, /U\+200B/, /U\+E0041/, /U\+0000/]);
    await see(args.getByText(readable, { exact: true })).toBeVisible();
    expect((await page.locator("main").textContent()).replace(readable, "")).not.toMatch(/[\p{Cf}\p{Cc}]/u);
  });

  test("following every link and pressing Enter approves nothing", async () => {
    const request = await t.propose();
    const { page, approve } = await open(request, { width });
    await see(approve).toBeEnabled();
    await page.keyboard.press("Enter");
    await page.keyboard.type("a bad sofa\n or a war\n");
    await page.getByLabel("Comment").press("Enter");
    const links = await page.locator("[href]").evaluateAll((all) => all.map(({ href }) => href));
    for (const link of [request.url, `${request.url}&decision=approve`, ...links]) await page.request.get(link);
    expect(await t.events(request.id)).toEqual(["request.proposed"]);
  });

  test("a new request moves no row, and a double click on one approves nothing", async () => {
    const own = await newTenant(server);
    const first = await own.propose({ reason: "first" });
    const page = await newPage(server.url, { user: own.approver, width });
    await page.clock.install();
    await page.goto("/");
    const row = page.getByRole("listitem").filter({ hasText: "first" });
    const { x, y } = await row.boundingBox();
    await own.propose({ reason: "second" });
    await see(page.getByRole("list", { name: "Requests" }).getByRole("listitem")).toHaveText([/first/, /second/]);
    expect(await row.boundingBox()).toMatchObject({ x, y });

    // With the page's timers run by hand, "at once" does not depend on this machine's speed.
    await page.clock.pauseAt(Date.now() + 60_000);
    await row.click();
    const approve = page.getByRole("button", { name: "Approve once" });
    await expect.poll(() => page.clock.runFor(10).then(() => approve.count())).toBe(1);
    await page.clock.runFor(400);
    await approve.click({ force: true });
    await page.clock.resume();
    await see(approve).toBeEnabled();
    expect(await own.events(first.id)).toEqual(["request.proposed"]);
  });
});

describe.runIf(has("chromium"))("the review page", () => {
  test("shows every key and type, and renders no markup", async () => {
    const values =
      '{"__proto__":1,"constructor":"1","empty":"","html":"<img src=/x onerror=alert(1)>","list":[],"prototype":null}';
    const { page, args } = await open(await t.service("requests.propose", `{"tool":"any","args":${values}}`));
    await see(args.locator("dt")).toHaveText(["__proto__", "constructor", "empty", "html", "list", "prototype"]);
    await see(args.locator("dd")).toHaveText([
      "1number",
      "1text",
      "empty text",
      "<img src=/x onerror=alert(1)>text",
      "[]empty list",
      "nullno value",
    ]);
    expect(await page.locator("main img").count()).toBe(0);
  });

  test("a real line break is drawn, and right-to-left letters reorder no number", async () => {
    const { args } = await open(await t.propose({ args: { v: "echo\npay א 100 999 ב" } }));
    const seen = await args
      .locator("dd bdi")
      .first()
      .evaluate((value) => {
        const node = [...value.childNodes].find(({ data }) => data?.includes("100"));
        const leftOf = (digits) => {
          const range = new Range();
          range.setStart(node, node.data.indexOf(digits));
          range.setEnd(node, node.data.indexOf(digits) + 3);
          return range.getBoundingClientRect().left;
        };
        return [getComputedStyle(value.querySelector("span"), "::before").content, leftOf("100") < leftOf("999")];
      });
    expect(seen).toEqual(['"↵"', true]);
  });

  test("a huge action is all in the page, and takes its full form where the reader is", async () => {
    const rows = [...Array(20_000).fill(1), "LAST\u202eROW"];
    const { page, args, approve } = await open(
      await t.propose({ args: { text: `${"文書 ".repeat(50_000)}END`, rows } }),
    );
    const everything = await args.textContent();
    expect([everything.match(/文書/g).length, everything.includes("LAST<U+202E>ROW")]).toEqual([50_000, true]);
    await args.getByText("LAST<U+202E>ROW").evaluate((part) => part.scrollIntoView());
    await see(page.locator("mark")).toHaveText(/U\+202E/);
    await see(approve).toBeEnabled();
  });

  test("a rejection carries its comment to the service", async () => {
    const request = await t.propose();
    const { page } = await open(request);
    await page.getByLabel("Comment").fill("use staging");
    await page.getByRole("button", { name: "Reject" }).click();
    expect(await t.service("requests.wait", { id: request.id })).toMatchObject({
      state: "rejected",
      decisions: [{ comment: "use staging" }],
    });
    await see(page.getByRole("region", { name: "Approvals" })).toContainText("use staging");
  });

  test("a decision made offline fails, keeps its comment, and is not sent later", async () => {
    const request = await t.propose();
    const { page, approve } = await open(request);
    await page.getByLabel("Comment").fill("kept");
    await page.context().setOffline(true);
    await approve.click();
    await see(page.getByRole("region", { name: "Your decision" })).toContainText("cannot be reached");
    await page.context().setOffline(false);
    await page.waitForResponse(/requests\.standing/);
    await see(page.getByLabel("Comment")).toHaveValue("kept");
    expect(await t.events(request.id)).toEqual(["request.proposed"]);
  });

  test("follows a receipt: what invalidated it, its outcome, or its revocation", async () => {
    const changed = await t.decide(await t.propose({ args: { visibility: "private" } }));
    const { page } = await open(changed);
    await t.consume({ receiptId: changed.receipt.id, args: { visibility: "public" } });
    await see(page.getByRole("region", { name: "What changed" })).toContainText(/visibility.*private.*public/);
    const [approved, presented] = await Promise.all(
      ["Approved arguments", "Presented instead"].map((name) => page.getByRole("region", { name }).boundingBox()),
    );
    expect(presented.y).toBe(approved.y);

    const used = await t.decide(await t.propose());
    await page.goto(used.url);
    await t.consume({ receiptId: used.receipt.id });
    await see(page.getByRole("region", { name: "Receipt" })).toContainText("Not reported yet");
    await t.service("receipts.report", { receiptId: used.receipt.id, outcome: "succeeded" });
    await see(page.getByRole("region", { name: "Receipt" })).toContainText("Succeeded");

    const revoked = await t.decide(await t.propose());
    await page.goto(revoked.url);
    await page.getByRole("button", { name: "Revoke" }).click();
    await page.getByLabel("Comment").fill("wrong order");
    await page.getByRole("button", { name: "Revoke approval" }).click();
    await see(page.getByRole("region", { name: "Receipt" })).toContainText(/Revoked.*wrong order/);
    expect((await t.consume({ receiptId: revoked.receipt.id })).decision).toBe("DENY_REVOKED");
  });

  test("an auditor reads, and has no buttons", async () => {
    const { page } = await open(await t.propose(), { user: await t.newUser("auditor", "auditor") });
    await see(page.getByText("You can read this request, but not decide it.")).toBeVisible();
    await see(page.locator("main button")).toHaveText(["Raw JSON"]);
  });
});

test.runIf(has("chromium"))(
  "an identical action that is pending or has just run is named above the arguments",
  async () => {
    const args = { order: crypto.randomUUID() };
    await t.consume({ args, receiptId: (await t.approved({ args })).id });
    const waiting = await t.propose({ args });
    const { page, args: shown } = await open(await t.propose({ args }));
    const warning = page.getByRole("status").filter({ hasText: "could make the same action happen twice" });
    await see(warning).toContainText(/was allowed to run on.*is also waiting for a decision/);
    expect((await warning.boundingBox()).y).toBeLessThan((await shown.boundingBox()).y);
    await warning.getByRole("link").last().click();
    await see(page).toHaveURL(new RegExp(waiting.id));
  },
);
