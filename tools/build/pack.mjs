// Writes the two tarballs to release/: the server with its command and console, and the SDK.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
// It also moves to the checkout.
import "./setup.mjs";

const out = process.argv[2] ? resolve(process.env.INIT_CWD ?? "", process.argv[2]) : resolve("release");
mkdirSync(out, { recursive: true });
const npm = (...args) =>
  execFileSync("npm", [...args, "--pack-destination", out], { stdio: ["ignore", "ignore", "inherit"] });
npm("pack", "--ignore-scripts", "--silent");
// pnpm, which puts versions in place of the catalogue's names.
npm("run", "-s", "pnpm", "--", "--filter", "@counterfoil/sdk", "pack");
for (const name of readdirSync(out).filter((file) => file.endsWith(".tgz"))) console.log(resolve(out, name));
