/** Installs outside the checkout, as users would. An install from git builds everything again, so it runs only when asked for. */
import { execFile, spawn } from "node:child_process";
import { chownSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { scratchDir } from "@counterfoil/sdk/testing";
import getPort from "get-port";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { newPage, see } from "../support/browser.ts";
import { has } from "../support/needs.ts";
import { PASSWORD } from "../support/tenant.ts";

const exec = promisify(execFile);
const checkout = fileURLToPath(new URL("../..", import.meta.url));
const root = scratchDir();
afterAll(() => rmSync(root, { recursive: true }));

const packed = (await exec(process.execPath, ["tools/build/pack.mjs", root], { cwd: checkout })).stdout
  .trim()
  .split("\n");
const [sdk, server] = [packed.find((path) => path.includes("sdk-")), packed.find((path) => !path.includes("sdk-"))];
const registry = (await exec("npm", ["config", "get", "registry"])).stdout.trim();

const PROGRAM = `
import { createGate } from "@counterfoil/sdk";
import { z } from "zod";

const greet = createGate().tool({ name: "greet", input: z.object({ name: z.string() }), run: ({ name }) => name.toUpperCase() });
const result = await greet({ name: "world" }, { onPending: ({ url }) => console.log(url) });
if (result.status === "ran") console.log(result.value satisfies string);
// @ts-expect-error The input is typed.
export const wrong = () => greet({ name: 1 });
`;

const NOBODY = 65534;
const users = [["this user", undefined], ...(process.getuid() === 0 ? [["an ordinary user", NOBODY]] : [])];
const sources = ["tarball", ...(process.env.COUNTERFOIL_TEST_GIT_INSTALL ? ["git URL"] : [])];

test.runIf(has("chromium")).each(sources.flatMap((source) => users.map((user) => [source, ...user])))(
  "installed from a %s by %s, it serves, and a typed program gets its approval",
  { timeout: 900_000 },
  async (source, _, uid) => {
    const cwd = join(root, `${source[0]}-${uid}`);
    mkdirSync(cwd);
    if (uid) chownSync(cwd, uid, uid);
    const PORT = String(await getPort());
    const inherited = Object.entries(process.env).filter(([name]) =>
      /^(PATH|HOME|NODE_EXTRA_CA_CERTS)$|_proxy$/i.test(name),
    );
    const env = {
      ...Object.fromEntries(inherited),
      npm_config_registry: registry,
      PORT,
      ...(uid ? { HOME: cwd } : { COUNTERFOIL_DATA_DIR: join(cwd, "data") }),
    };
    const options = { cwd, env, uid, gid: uid, maxBuffer: 2 ** 26 };
    const run = async (...command) => (await exec(command[0], command.slice(1), options)).stdout.trim();

    await run("npm", "init", "-y");
    if (source === "git URL") {
      await exec("git", ["clone", "--bare", "--no-hardlinks", checkout, "repository"], { cwd });
      if (uid) await exec("chown", ["-R", String(uid), "repository"], { cwd });
    }
    const from = source === "tarball" ? server : `git+file://${cwd}/repository`;
    await run("npm", "install", "--no-audit", "--prefer-offline", from, sdk, "zod@4", "typescript@6", "@types/node@20");
    writeFileSync(join(cwd, "main.mts"), PROGRAM);
    await run("npx", "tsc", "--strict", "--module", "nodenext", "--target", "es2022", "--types", "node", "main.mts");

    const bin = join(cwd, "node_modules/.bin/counterfoil");
    const serving = spawn(bin, ["serve"], options);
    onTestFinished(() => new Promise((resolve) => serving.once("close", resolve).kill()));
    const firstWords = (child) =>
      new Promise((resolve, reject) => child.once("exit", reject).stdout.once("data", (data) => resolve(String(data))));
    const page = await newPage(`http://localhost:${PORT}`);
    await page.goto(/\S+#token=\S+/.exec(await firstWords(serving))[0]);
    await page.getByLabel("Organisation").fill("acme");
    await page.getByLabel("Email").fill("ann@example.com");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByRole("button", { name: "Create account" }).click();
    await see(page.getByText("Nothing waits for you")).toBeVisible();

    const { key } = JSON.parse(await run(bin, "key", "create", "--tenant", "acme", "--name", "bot", "--json"));
    const program = exec(process.execPath, ["main.mjs"], {
      ...options,
      env: { COUNTERFOIL_KEY: key, COUNTERFOIL_URL: `http://localhost:${PORT}` },
    });
    onTestFinished(() => program.child.kill());
    await page.goto(await firstWords(program.child));
    await page.getByRole("button", { name: "Approve once" }).click();
    expect((await program).stdout).toMatch(/\nWORLD\n$/);
    await see(page.getByRole("region", { name: "Receipt" })).toContainText("Succeeded");
  },
);
