// A user's program: it runs one framework's agent for each job that it is sent, and tells what happens.
import { createGate } from "@counterfoil/sdk";
import { z } from "zod";

const { drive } = await import(`./${process.argv[2]}.mjs`);
const schema = z.object({ to: z.string().trim(), force: z.boolean().default(true), note: z.string().optional() });
let controller;

process.on("message", async (job) => {
  if (job === "abort") return controller.abort();
  controller = new AbortController();
  const { steps, connection, options, names = ["deploy"], ...rest } = job;
  const tools = names.map((name) => ({
    name,
    schema,
    async run(args) {
      process.send({ effect: { tool: name, args } });
      if (args.to === "broken") throw new Error("The disk is full");
      return `deployed ${args.to}`;
    },
  }));
  let answers = [];
  const next = (results) => {
    answers = results;
    return steps.find((_, step) => steps.slice(0, step + 1).flat().length > results.length) ?? [];
  };
  const all = { gate: createGate(connection), onPending: (pending) => process.send({ pending }), ...options };
  const end = await drive({ ...rest, tools, next, options: all, signal: controller.signal }).then(
    (saved) => ({ saved }),
    (error) => ({ error: String(error) }),
  );
  process.send({ end: { ...end, answers } });
});
