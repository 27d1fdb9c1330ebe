import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { consoleDir, newPage, see } from "../support/browser.ts";
import { has } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ consoleDir });
const t = await newTenant(server);

await t.service("tools.register", {
  tool: "refund",
  inputSchema: {
    additionalProperties: true,
    properties: {
      order: { title: "Order number" },
      cents: { description: "Before tax" },
      currency: {},
      at: { format: "date-time" },
      note: {},
      force: { default: true },
    },
  },
  display: {
    headline: "Refund {cents} to order {order}",
    fields: { cents: { label: "Amount", format: "money", currencyFrom: "currency", minorUnits: true } },
  },
});

async function open(input, options = {}) {
  const request = input.url ? input : await t.propose(input);
  const page = await newPage(server.url, { user: t.approver, ...options });
  await page.goto(request.url);
  const args = page.getByRole("region", { name: "Arguments" });
  await see(args).toBeVisible();
  return { request, page, args, heading: page.getByRole("heading", { level: 1 }) };
}

describe.runIf(has("chromium")).each([375, 1280])("at %i pixels", (width) => {
  test("look-alike values are told apart", async () => {
    const values = { note: "1", cents: 1, currency: "", order: null, real: "paypal.example", fake: "pаypal.example" };
    const { page, args } = await open({ tool: "refund", args: values }, { width });
    await see(args.locator("dd")).toHaveText([
      "nullno value",
      "1numberBefore tax",
      "empty text",
      "1text",
      "pа Cyrillic U+0430ypal.examplein ASCII: xn--pypal-4ve.exampletext",
      "paypal.exampletext",
    ]);
    await see(args).toContainText("Not given: at, force (by default true)");
    await see(page.getByText("Look closely.").locator("..")).toContainText("1 look-alike character,");
  });

  test("what may mislead is counted above the arguments", async () => {
    const { page, args } = await open({ args: { "k\u202e": "a\u200b\u200bb" }, reason: "\x1b[0m" }, { width });
    const warning = page.getByText("3 invisible characters and 1 character that reorders text");
    expect((await warning.boundingBox()).y).toBeLessThan((await args.boundingBox()).y);
  });
});

describe.runIf(has("chromium"))("reading an action", () => {
  test("hints add a headline, labels and meanings, and the exact values stay", async () => {
    const values = { added: true, at: "2030-01-01T00:00:00Z", cents: 12000, currency: "eur", order: "8841" };
    const { page, args, heading } = await open(
      { tool: "refund", args: values },
      { locale: "en-GB", timezoneId: "Asia/Tokyo" },
    );
    await see(heading).toHaveText('Refund 120.00 EUR (12000) to order "8841"');
    await see(heading.locator("[data-value]")).toHaveText(["120.00 EUR (12000)", '"8841"']);
    await see(args.locator("dt")).toHaveText(["Order numberorder", "Amountcents", "currency", "at", "added"]);
    await see(args).toContainText("120.00 EUR exactly 12000");
    await see(args).toContainText(/1 Jan 2030, 0?9:00:00 GMT\+9 exactly 2030-01-01T00:00:00Z/);
    await see(page.getByText("Look closely.")).toHaveCount(0);
    await page.getByRole("button", { name: "Raw JSON" }).click();
    await see(args).toContainText(JSON.stringify(values));
  });

  test.each([
    ["استرداد 50 من أصل 500", "right"],
    ["The customer wrote to us: استرداد 50 من أصل 500", "right"],
    ["استرداد 50 \u202dمن أصل 500", "right"],
    ["pay א 50 500", "left"],
    ["pay \u202e50 500", "left"],
  ])("in %j, 50 is drawn to the %s of 500", async (text, side) => {
    const { args } = await open({ args: { text } });
    const lefts = await args.locator("dd").evaluate((value) => {
      const [walker, found] = [document.createTreeWalker(value, NodeFilter.SHOW_TEXT), {}];
      while (walker.nextNode()) {
        for (const { 0: number, index } of walker.currentNode.data.matchAll(/\b500?\b/g)) {
          const range = new Range();
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + number.length);
          found[number] = range.getBoundingClientRect().left;
        }
      }
      return found;
    });
    expect(lefts[50] > lefts[500] ? "right" : "left").toBe(side);
  });

  test("a host shows its punycode, and ordinary names raise no alarm", async () => {
    const { args } = await open({ args: { to: "billing@mıcrosoft.com" } });
    await see(args.locator("mark")).toHaveText(["ı Latin U+0131", "in ASCII: xn--mcrosoft-tkb.com"]);
    const { page } = await open({
      args: { names: ["山田　太郎", "Ｔシャツ", "ID：12345", "千代田区１−２−３", "١٤٤٨ هـ", "ℹ️ ➕ ⭐️ ☕️"] },
    });
    await see(page.locator("mark").or(page.getByText("Look closely."))).toHaveCount(0);
  });

  test("nothing in an argument, a hint or a schema is fetched", async () => {
    const bait = `<img src="${server.url}/bait"> ![x](${server.url}/bait)`;
    const inputSchema = { properties: { url: { title: bait, description: bait, format: "uri" } } };
    await t.service("tools.register", {
      tool: "bait",
      inputSchema,
      description: bait,
      display: { headline: `${bait} {url}` },
    });
    const { page, heading } = await open({ tool: "bait", args: { url: `${server.url}/bait` }, reason: bait });
    await see(heading).toContainText(bait);
    expect(await page.locator("main :is(img, [href*=bait])").count()).toBe(0);
    expect(
      await page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.includes("bait"))),
    ).toEqual([]);
  });

  test("an approval carries the fingerprint of what is drawn, so a page that was tampered with approves nothing", async () => {
    const request = await t.propose({ args: { to: "mallory" } });
    const page = await newPage(server.url, { user: t.approver });
    const data = { ...(await t.approver("requests.review", { id: request.id })), canonicalArgs: '{"to":"alice"}' };
    await page.route(/requests\.review/, (route) => route.fulfill({ json: { result: { data } } }));
    await page.goto(request.url);
    await see(page.getByText("does not match the request's fingerprint")).toBeVisible();
    await see(page.getByRole("button", { name: "Reject" })).toBeEnabled();
    await see(page.getByRole("button", { name: "Approve once" })).toBeDisabled();

    // Where no button stands in the way, the server refuses it.
    await page.goto(`/requests?ids=${request.id}`);
    await page.getByRole("button", { name: "Approve 1" }).click();
    await see(page.getByText("That fingerprint is not this request's")).toBeVisible();
    expect(await t.events(request.id)).toEqual(["request.proposed"]);
  });

  test("shows this actor's rejections for this tool, and what has changed since the last", async () => {
    const ask = (args, more) => t.propose({ tool: "refund", actor: "pushy", args, ...more });
    await t.decide(await ask({ order: "1" }), "reject", { comment: "first no" });
    await t.decide(await ask({ order: "2", note: "a\nb\nc\nd", force: true }), "reject", { comment: "second no" });
    await t.decide(await ask({}, { actor: "another" }), "reject", { comment: "other actor" });
    await t.decide(await ask({}, { tool: "any" }), "reject", { comment: "other tool" });
    const owner = await t.newUser("owner", "approver");
    const { id, fingerprint } = await ask({ order: "private" }, { approvers: [owner.email] });
    await owner("requests.decide", { id, fingerprint, decision: "reject", comment: "not for others to read" });

    const { page } = await open(await ask({ order: "2", note: "a\nb\nC\nd" }));
    const context = page.getByRole("region", { name: "Rejected before" });
    await see(context.locator("blockquote")).toHaveText(["second no", "first no"]);
    await see(context.locator("dt")).toHaveText(["note from line 3", "force"]);
    await see(context.locator("dd")).toHaveText(["RejectedctextNowCtext", "RejectedtruebooleanNownot given"]);
  });

  test("two different values are never drawn alike", async () => {
    const unit = fc.constantFrom(..."1aol-é \n\t\u200b\u00a0аο‐", "e\u0301", "null", "[]", "U+200B", "↵", "›");
    const scalar = fc.oneof(fc.constantFrom(1, 10, null, true), fc.string({ unit, maxLength: 3 }));
    const value = fc.oneof(
      scalar,
      fc.array(scalar, { maxLength: 2 }),
      fc.dictionary(fc.string({ unit, maxLength: 2 }), scalar, { maxKeys: 2, noNullPrototype: true }),
    );
    const swaps = [
      ["a", "а"],
      ["o", "ο"],
      ["-", "‐"],
      ["é", "e\u0301"],
      [" ", "\u00a0"],
      [" ", "  "],
      ["\\n", " "],
      ['"', '" '],
      ["1", "l"],
    ];
    // Each random value comes with its near misses.
    const family = (one) => {
      const text = JSON.stringify(one);
      const edited = swaps.flatMap(([from, to]) =>
        text.includes(from) && /^\[?"/.test(text) && !/\d[,\]]|null|true/.test(text)
          ? [JSON.parse(text.replace(from, to))]
          : [],
      );
      return [one, text, [one], { 0: one }, ...edited];
    };
    const values = [
      ...new Set((await fc.sample(value, { seed: 1, numRuns: 30 })).flatMap(family).map((one) => JSON.stringify(one))),
    ];
    expect(values.length).toBeGreaterThan(80);

    // One page, which is handed each value in turn. The first comes twice, to show that equal values do give equal pictures.
    const { request, page, args } = await open({ args: {} }, { width: 375 });
    let current = "";
    const reply = await t.approver("requests.review", { id: request.id });
    await page.route(/requests\.review/, (route) =>
      route.fulfill({ json: { result: { data: { ...reply, canonicalArgs: `{"v":${current}}` } } } }),
    );
    const pictures = new Map();
    const alike = [];
    for (const [index, text] of [...values, values[0]].entries()) {
      current = text;
      // The server trims the id, and the page takes it for another.
      const show = (id) => history.pushState(null, "", `/request?${new URLSearchParams({ id })}`);
      await Promise.all([
        page.waitForResponse(/requests\.review/),
        page.evaluate(show, request.id + " ".repeat(index + 1)),
      ]);
      const picture = (await args.locator("dl").first().screenshot()).toString("base64");
      if (pictures.has(picture)) alike.push([pictures.get(picture), current]);
      pictures.set(picture, current);
    }
    expect(alike).toEqual([[values[0], values[0]]]);
  });
});
