/** The paused agent in examples/, woken by real webhooks. Each invocation gets a new agent and a new gate. */
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { createGate } from "@counterfoil/sdk";
import { currentApproval } from "@counterfoil/sdk/ai-sdk";
import { tool } from "ai";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { createAgent } from "../../examples/paused-agent/agent.mjs";
import { newDataDir } from "../support/commands.ts";
import { LOOPBACK, withAdmin } from "../support/receiver.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";
import { scripted } from "./agents/ai-sdk.mjs";

const server = await startServer({ webhookNetworks: LOOPBACK });

test("three calls are decided in any order, one approval lapses, and the model hears what became of each", async () => {
  const t = await withAdmin(await newTenant(server));
  await t.setRules({ tools: ["refund"], effect: "ask", receiptTtlSeconds: 3 });
  const [effects, told, answers, folder] = [[], [], [], newDataDir()];
  const names = ["refund", "mail", "close"];
  const define = (name) =>
    tool({
      inputSchema: z.object({}),
      execute: () => effects.push([name, currentApproval().receiptId]) && `${name} done`,
    });
  let isModelDown = true;
  const model = scripted((results) => {
    if (results.length === 0) return names.map((name) => ({ id: name, tool: name, input: "{}" }));
    if (isModelDown) {
      isModelDown = false;
      throw new Error("The model is down");
    }
    told.push(...results.map(({ text }) => text));
    return [];
  });
  const invocation = () =>
    createAgent({
      ...{ gate: createGate({ url: server.url, key: t.service.key }), model, folder, signingSecret },
      tools: Object.fromEntries(names.map((name) => [name, define(name)])),
      onAnswer: (...answer) => answers.push(answer),
    });
  const web = createServer(async (request, response) => {
    const handled = invocation().onWebhook(await text(request), request.headers);
    response
      .writeHead(
        await handled.then(
          () => 204,
          () => 500,
        ),
      )
      .end();
  }).listen(0, "127.0.0.1");
  await once(web, "listening");
  onTestFinished(() => web.close().closeAllConnections());
  const { signingSecret } = await t.add(`http://127.0.0.1:${web.address().port}/`);
  const inbox = async () =>
    Object.fromEntries(
      (await t.approver("requests.inbox")).items.map((request) => [request.tool.split("@")[0], request]),
    );

  await invocation().start("order-17", "Refund order 17, tell the customer, and close the account");
  const { refund, mail, close } = await inbox();
  await t.decide(close, "reject", { comment: "Keep the account" });
  await t.decide(refund);
  await expect.poll(async () => (await t.service("requests.get", { id: refund.id })).receipt.state).toBe("expired");
  await t.decide(mail);
  await expect.poll(async () => Object.keys(await inbox())).toEqual(["refund"]);
  expect(effects).toEqual([]);

  const { receipt } = await t.decide((await inbox()).refund);
  await expect.poll(() => answers).toEqual([["order-17", "Done"]]);
  expect(effects.sort()).toEqual([
    ["mail", expect.any(String)],
    ["refund", receipt.id],
  ]);
  const ran = expect.stringMatching(/already ran, and succeeded/);
  expect(told).toEqual([ran, ran, expect.stringContaining("Keep the account")]);
});
