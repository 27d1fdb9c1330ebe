import * as fs from "node:fs";
import { startTestGate } from "@counterfoil/sdk/testing";
import { afterAll, expect, test } from "vitest";
import { newPlace } from "../support/run.ts";

const server = await startTestGate();
afterAll(server.stop);
await server.setPolicy("rules: [{ name: all, effect: allow }]");

test("a directory is bound up to the limit, and refused past it unless only its path is held", async () => {
  const p = newPlace(server);
  fs.mkdirSync(p.at("site"));
  // Hard links are quicker to make than files, and a file can have some 65,000.
  for (const seed of ["a", "b"]) {
    p.write(seed, seed);
    for (let n = 0; n < 50_000; n++) fs.linkSync(p.at(seed), p.at(`site/${seed}${n}`));
  }
  expect((await p.run(["./mark", "site"]).done).code).toBe(0);

  p.write("site/last", "");
  expect(await p.run(["./mark", "site"]).done).toMatchObject({
    code: 125,
    stderr: expect.stringMatching(/100,000 entries.*--path-only site/),
  });
  expect((await p.run(["--path-only", "site", "./mark", "site"]).done).code).toBe(0);
}, 180_000);
