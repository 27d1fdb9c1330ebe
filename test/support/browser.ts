import { fileURLToPath } from "node:url";
import { type Browser, chromium, expect as expectPage } from "@playwright/test";
import axe from "axe-core";
import { expect, onTestFinished } from "vitest";
import { locate } from "./needs.ts";

const patiently = expectPage.configure({ timeout: 15_000 });

/** Playwright's assertions, which wait for the page. Vitest requires an assertion in each test, and counts only its own. */
export function see(subject) {
  expect(subject).toBeDefined();
  return patiently(subject);
}

export const consoleDir = fileURLToPath(new URL("../../apps/cli/dist/console", import.meta.url));

/** One for all the files that this worker runs. It ends with the worker. */
let launched: Promise<Browser> | undefined;

/** A page of its own, signed in if `user` is given. The test fails on any script error or CSP violation. */
export async function newPage(url, { user = undefined, width = 1280, ...options } = {}) {
  launched ??= chromium.launch({ executablePath: locate("chromium"), args: ["--disable-gpu"] });
  const context = await (await launched).newContext({ baseURL: url, viewport: { width, height: 800 }, ...options });
  if (user) {
    const [name, value] = user.headers.cookie.split("=");
    await context.addCookies([{ name, value, url }]);
  }
  const page = await context.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && problems.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  return Object.assign(page, { problems });
}

export async function signInWithForm(page, email, password) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
