/** What some tests need beyond Node. Without it they are skipped, and the run ends by saying so. */
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, realpathSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { findBinaries } from "@counterfoil/db/postgres";
import { scratchDir } from "@counterfoil/sdk/testing";
import { expect, inject } from "vitest";
import which from "which";
import { faketime } from "../../tools/faults/postgres.ts";

const output = (program, ...args) => {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", timeout: 20_000 });
  return status === 0 ? stdout : undefined;
};

const program = (name, debianPackage = name) => ({
  title: name,
  how: `apt install ${debianPackage}`,
  find: () => which.sync(name, { nothrow: true }),
});

function findChromium() {
  const names = [
    // It runs the tests in half the time.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ];
  // Ubuntu's may be only a script that asks for a snap, and Playwright's may lack its libraries.
  const runs = (path) => path && output(path, "--version");
  const installed = names.map((name) => which.sync(name, { nothrow: true })).find(runs);
  return installed ?? [createRequire(import.meta.url)("@playwright/test").chromium.executablePath()].find(runs);
}

function findPostgresTools() {
  const dataDir = scratchDir();
  try {
    const folder = join(realpathSync(join(findBinaries(dataDir, undefined), "postgres")), "..");
    return ["pg_dump", "pg_restore", "pg_basebackup"].every((name) => existsSync(join(folder, name))) && folder;
  } finally {
    rmSync(dataDir, { recursive: true });
  }
}

const NEEDS = {
  chromium: {
    title: "Chromium",
    how: "apt install chromium-headless-shell, or: npm run pnpm -- --dir test exec playwright install --no-shell chromium",
    find: findChromium,
  },
  firefox: program("firefox-esr"),
  webkit: program("WebKitWebDriver", "webkit2gtk-driver"),
  xvfb: program("Xvfb", "xvfb"),
  curl: program("curl"),
  jq: program("jq"),
  pgrep: program("pgrep", "procps"),
  prlimit: program("prlimit", "util-linux"),
  pgbouncer: {
    ...program("pgbouncer"),
    find: () => which.sync("pgbouncer", { nothrow: true, path: `${process.env.PATH}:/usr/sbin` }),
  },
  script: {
    title: "util-linux's script",
    how: "apt install util-linux bsdutils",
    find: () => output("script", "--version")?.includes("util-linux") && "script",
  },
  libfaketime: { title: "libfaketime", how: "apt install libfaketime", find: () => faketime },
  postgresTools: {
    title: "PostgreSQL's pg_dump and pg_basebackup",
    how: "apt install postgresql",
    find: findPostgresTools,
  },
  gitHistory: {
    title: "The project's git history",
    how: "use a git clone, and if it is shallow: git fetch --unshallow",
    find: () => output("git", "rev-parse", "--is-shallow-repository")?.trim() === "false",
  },
  pythonAgents: {
    title: "OpenAI Agents for Python",
    how: "set COUNTERFOIL_TEST_PYTHON to a Python that has openai-agents",
    find: () => process.env.COUNTERFOIL_TEST_PYTHON,
    // .ci/run installs it only where there is micromamba.
    mayLackInCi: true,
  },
  corpus: {
    title: "The public test data",
    how: "set COUNTERFOIL_CORPUS to its folder; docs/development.md lists the sources",
    find: () => process.env.COUNTERFOIL_CORPUS,
    // It is in no package, so CI cannot install it.
    mayLackInCi: true,
  },
};

const located = new Map();

/** Where it is. If it is missing, the caller must skip what needs it; under CI=true this throws instead. */
export function locate(name: keyof typeof NEEDS) {
  const { title, how, find, mayLackInCi } = NEEDS[name];
  if (!located.has(name)) located.set(name, find());
  const found = located.get(name);
  if (found) return found;
  if (process.env.CI === "true" && !mayLackInCi) throw new Error(`CI may skip no test, and lacks: ${title} (${how}).`);
  const file = relative(process.cwd(), expect.getState().testPath);
  appendFileSync(inject("skipsFile"), `${JSON.stringify({ title, how, file })}\n`);
  return undefined;
}

/** For `test.runIf` and `describe.runIf`. */
export const has = (...names: (keyof typeof NEEDS)[]) => names.map(locate).every(Boolean);
