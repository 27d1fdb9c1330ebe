// Installs and builds, unless nothing has changed since the last time. It needs only Node and npm, and does not use
// standard input or output, which belong to the command that runs after it.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

const STAMP = "node_modules/.counterfoil-built";
const SOURCES = ["apps", "packages", "pnpm-lock.yaml", "pnpm-workspace.yaml", "tsconfig.base.json", "turbo.json"];
const OUTPUTS = ["apps/cli/dist", "packages/sdk/dist"];
const GENERATED = /^(\..*|node_modules|dist|out|next-env\.d\.ts)$/;

if (Number.parseInt(process.versions.node, 10) < 26) {
  console.error(`Counterfoil needs Node 26 or later, and this is ${process.version}.`);
  process.exit(1);
}

function addTo(hash, path) {
  if (!statSync(path).isDirectory()) return hash.update(path).update(readFileSync(path));
  const names = readdirSync(path).filter((name) => !GENERATED.test(name));
  return names.sort().reduce((sum, name) => addTo(sum, join(path, name)), hash);
}

function pnpm(...args) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  const { status, stdout, stderr, error } = spawnSync("npm", ["run", "-s", "pnpm", "--", ...args], {
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status === 0) return;
  console.error(error ?? stdout + stderr);
  process.exit(1);
}

const digest = SOURCES.reduce(addTo, createHash("sha256")).digest("hex");
const isBuilt = [STAMP, ...OUTPUTS].every((path) => existsSync(path)) && readFileSync(STAMP, "utf8") === digest;
if (!isBuilt) {
  console.error("Installing and building. The first time takes a minute or two.");
  // In an install from a git URL, npm has already filled node_modules, so let pnpm replace it without asking.
  pnpm("install", "--frozen-lockfile", "--config.confirm-modules-purge=false");
  pnpm("exec", "turbo", "run", "build", "--output-logs=errors-only");
  writeFileSync(STAMP, digest);
}
