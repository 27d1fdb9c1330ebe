import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { startTestGate } from "@counterfoil/sdk/testing";
import { expect, onTestFinished, test } from "vitest";
import { locate } from "../support/needs.ts";
import { rawWebServer } from "./raw-host.ts";
import { bin } from "./support.ts";

const python = locate("pythonAgents");

test.skipIf(!python)(
  "OpenAI Agents for Python gets the link within its time-out, and then one effect and its result",
  async () => {
    await using gate = await startTestGate();
    const server = await rawWebServer();
    const gateway = [process.execPath, bin, "mcp", "--name", "python", "--", server.url];
    const child = spawn(python, [fileURLToPath(new URL("python-host.py", import.meta.url)), ...gateway], {
      env: { COUNTERFOIL_URL: gate.url, COUNTERFOIL_KEY: gate.key, OPENAI_AGENTS_DISABLE_TRACING: "1" },
      stdio: ["pipe", "pipe", "inherit"],
    });
    onTestFinished(() => void child.kill());
    const exited = once(child, "exit");
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();

    const { value: pending } = await answers.next();
    const [request] = (await gate.query("requests.inbox")).items;
    expect(pending).toContain(`&id=${request.id}`);
    expect(server.effects).toEqual([]);
    await gate.approve(request);
    child.stdin.end("\n");
    expect((await answers.next()).value).toContain("effect 1");
    expect(await exited).toEqual([0, null]);
    expect(server.effects).toHaveLength(1);
  },
);
