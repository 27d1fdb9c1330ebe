// Writes the two tarballs to release/: the server with its command and console, and the SDK.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
// Importing setup.mjs builds the project, and changes the working directory to the repository root.
import "./setup.mjs";

const out = process.argv[2] ? resolve(process.env.INIT_CWD ?? "", process.argv[2]) : resolve("release");
mkdirSync(out, { recursive: true });
const npm = (...args) =>
  execFileSync("npm", [...args, "--pack-destination", out], { stdio: ["ignore", "ignore", "inherit"] });
npm("pack", "--ignore-scripts", "--silent");
// The SDK is packed by pnpm, which replaces `catalog:` dependencies with real versions.
npm("run", "-s", "pnpm", "--", "--filter", "@counterfoil/sdk", "pack");
for (const name of readdirSync(out).filter((file) => file.endsWith(".tgz"))) console.log(resolve(out, name));
