/** `npm run bench:console`: times page loads in Chromium, each with an empty cache, and history exports. */
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { startTestGate } from "@counterfoil/sdk/testing";
import { chromium, type Page } from "@playwright/test";
import which from "which";
import { runSql, untilCaughtUp } from "./cycles/site.ts";
import { timeExports } from "./exports.ts";
import { seed } from "./seed.ts";
import { printTimings, timed } from "./timings.ts";

const ROUNDS = 5;
const PENDING = 10_000;
const RECEIPTS = 100_000;
const PAGES = ["history", "overview", "unsettled", "log", "tools", "policy", "people", "keys", "notifications"];
const BYTES = 1_040_000;

const fill = (unit: string): string => unit.repeat(BYTES / Buffer.byteLength(JSON.stringify(unit).slice(1, -1)));
const ACTIONS: Record<string, object> = {
  small: { orderId: "8841", amount: 120 },
  "1 MiB, one line": { body: Array.from({ length: BYTES / 36 }, () => randomUUID()).join("") },
  "1 MiB, code": { body: fill("\tif (a !== b) {\r\n\t\treturn c;\r\n\t}\r\n") },
  "1 MiB, Russian": { body: fill("Перевод с карты на счёт. ") },
  "1 MiB, look-alikes": { body: fill("pаy\u200b") },
  "1 MiB, records": { rows: Array.from({ length: 28_000 }, (_, id) => ({ id, sku: "A-100", price: 9 })) },
  "1 MiB, numbers": { rows: Array(BYTES / 2).fill(1) },
  "1 MiB, tree": { rows: [0, 1, 2, 3, 4, 5, 6].reduce<unknown>((inner) => [inner, inner, inner], Array(230).fill(0)) },
  "1 MiB, keys": Object.fromEntries(Array.from({ length: 80_000 }, (_, n) => [`key${n}`, 1])),
};

await using server = await startTestGate();
await using browser = await chromium.launch({ executablePath: which.sync("chromium", { nothrow: true }) ?? undefined });

async function inNewPage(work: (page: Page) => Promise<unknown>): Promise<void> {
  const [name = "", value = ""] = server.headers.cookie?.split("=") ?? [];
  await using context = await browser.newContext({ baseURL: server.url, bypassCSP: true });
  await context.addCookies([{ name, value, url: server.url }]);
  await work(await context.newPage());
}

/** Polls `condition` on every animation frame, and resolves once the frame in which it holds has been painted. */
async function until(page: Page, condition: string): Promise<void> {
  await page.waitForFunction(condition, undefined, { polling: "raf" });
  await page.evaluate("new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))");
}

const rowsAre = (count: number): string => `document.querySelectorAll('[aria-label=Requests] a').length === ${count}`;

async function opens(name: string, path: string, condition: string): Promise<void> {
  for (let round = 0; round < ROUNDS; round++)
    await inNewPage((page) =>
      timed(name, () => page.goto(path, { waitUntil: "commit" }).then(() => until(page, condition))),
    );
}

async function opensEach(size: string): Promise<void> {
  const isLoaded = "document.querySelector('main h1') && !document.querySelector('.lucide-loader-circle')";
  for (const name of PAGES) await opens(`${name}, ${size}`, `/${name}`, isLoaded);
}

await opensEach("empty");
await seed(server.databaseUrl, "acme", RECEIPTS);
await untilCaughtUp(server, 120_000);
await runSql(server.databaseUrl, "vacuum analyze");
await opensEach("100,000 receipts");
await timeExports(server, RECEIPTS);

const { requests, tools } = server.gate.client;
const { tool } = await tools.register.mutate({ tool: "any", inputSchema: {} });

async function arrivals(name: string): Promise<void> {
  const actor = randomUUID();
  await inNewPage(async (page) => {
    await page.goto(`/?actor=${actor}`);
    await page.getByText("Nothing matches").waitFor();
    for (let count = 1; count <= 30; count++) {
      await sleep(400 + Math.random() * 100);
      await timed(name, () =>
        requests.propose.mutate({ tool, args: { count }, actor }).then(() => until(page, rowsAre(count))),
      );
    }
  });
}

await arrivals("a new request shows, few pending");
for (const [name, args] of Object.entries(ACTIONS)) {
  const { url } = await requests.propose.mutate({ tool, args });
  await opens(`review page, ${name}`, url, "document.querySelector('[aria-label=Arguments] dd') !== null");
}
for (let sent = 0; sent < PENDING; sent += 20) {
  await Promise.all(
    Array.from({ length: 20 }, (_, n) => requests.propose.mutate({ tool, args: { orderId: sent + n } })),
  );
}
await opens("inbox, 10,000 pending", "/", `${rowsAre(50)} && document.title.startsWith('(')`);
await arrivals("a new request shows, 10,000 pending");
printTimings();
