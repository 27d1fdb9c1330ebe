import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";
import { frameworks, here, QUIET } from "./frameworks.ts";

const server = await startServer();
const t = await newTenant(server);

for (const { title, name, execArgv = [] } of frameworks.filter(({ name }) => name !== "langgraph")) {
  test(`the guide's code runs on ${title}`, async () => {
    const page = readFileSync(here(`../../docs/${name}.md`), "utf8");
    const [diff, pausing] = [...page.matchAll(/```(?:diff|js)\n(.*?)```/gs)].map(([, code]) => code);
    expect(diff.match(/^[+-]/gm).length).toBeLessThanOrEqual(5);
    const program = diff.replace(/^-.*\n/gm, "").replace(/^\+/gm, "") + pausing;

    const child = spawn(process.execPath, [...execArgv, "--input-type=module", "--eval", program], {
      cwd: here("agents/guide"),
      env: { ...QUIET, FRAMEWORK: name, COUNTERFOIL_URL: server.url, COUNTERFOIL_KEY: t.service.key },
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(() => void child.kill());
    const exited = new Promise((resolve) => child.on("close", resolve));
    const story = [];
    for await (const line of createInterface(child.stdout)) {
      if (!line.startsWith(server.url)) story.push(line);
      else {
        const request = await t.service("requests.get", { id: new URL(line).searchParams.get("id") });
        if (request.state !== "pending") continue;
        story.push(`approved ${request.args.order}`);
        await t.decide(request);
      }
    }
    expect(story).toEqual(["approved 17", "refunded 17", "approved 18", "refunded 18"]);
    expect(await exited).toBe(0);
  });
}
