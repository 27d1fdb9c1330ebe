import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "@playwright/test";
import which from "which";

const INSTALLED = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** An installed Chromium, or else Playwright's download. */
function find() {
  const installed = INSTALLED.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (installed) return installed;
  if (!existsSync(chromium.executablePath())) {
    const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
    spawnSync(process.execPath, [cli, "install", "--no-shell", "chromium"], { stdio: "ignore", timeout: 300_000 });
  }
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : null;
}

export default function setup({ provide }) {
  const path = find();
  const missing = "Chromium is not installed, and Playwright could not download it.";
  if (!path && process.env.CI === "true") throw new Error(`${missing} CI must run the browser suite.`);
  provide("chromium", path);
  return () => path || console.warn(`\nThe browser suite was skipped: ${missing}\n`);
}
