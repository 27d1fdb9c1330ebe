// A user's program: it runs one framework's agent for each job that it is sent, and tells what happens.
import { createGate } from "@counterfoil/sdk";
import { z } from "zod";
import { z as z3 } from "zod/v3";

const { drive } = await import(`./${process.argv[2]}.mjs`);
const { currentApproval } = await import(`@counterfoil/sdk/${process.argv[2].replace("langgraph", "langchain")}`);
const schema = z.object({ to: z.string().trim(), force: z.boolean().default(true), note: z.string().optional() });
// The AI SDK takes a date only in zod 3, and OpenAI Agents only as its transform.
const dated =
  {
    "ai-sdk": z3.object({ to: z3.string(), on: z3.coerce.date() }),
    "openai-agents": z3.object({ to: z3.string(), on: z3.string().transform((text) => new Date(text)) }),
  }[process.argv[2]] ?? z.object({ to: z.string(), on: z.coerce.date() });
let controller;

process.on("message", async (job) => {
  if (job === "abort") return controller.abort();
  controller = new AbortController();
  const { steps, connection, options, names = ["deploy"], isDated, isForbidden, failures = {}, ...rest } = job;
  const [faults, approvals] = [[], []];
  const tools = names.map((name) => ({
    name,
    schema: isDated ? dated : schema,
    async run(args) {
      process.send({ effect: { tool: name, args } });
      approvals.push(currentApproval());
      if (args.to === "broken") throw new Error("The disk is full");
      return `deployed ${args.to}`;
    },
  }));
  let answers = [];
  const next = (results) => {
    answers = results;
    return steps.find((_, step) => steps.slice(0, step + 1).flat().length > results.length) ?? [];
  };
  const all = {
    gate: createGate(connection),
    onPending: (pending) => process.send({ pending }),
    onError: ({ reason }) => faults.push(reason),
    reason({ tool, args }) {
      if (failures[args.to]-- > 0) throw Object.assign(new Error("Broken"), { reason: "BROKEN" });
      return `${tool} to ${args.to.slice(0, 10)}`;
    },
    ...(isForbidden && { tools: { deploy: { authorize: () => false } } }),
    ...options,
  };
  const end = await drive({ ...rest, tools, next, options: all, signal: controller.signal }).then(
    (saved) => ({ saved }),
    (error) => ({ error: String(error) }),
  );
  process.send({ end: { ...end, answers, faults, approvals } });
});
