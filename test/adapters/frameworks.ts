import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** No key or tracing setting of the developer's reaches a framework. */
export const QUIET = {
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  LANGSMITH_TRACING: "false",
  OTEL_SDK_DISABLED: "true",
  NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
};

export const frameworks = [
  { title: "AI SDK 6", name: "ai-sdk", execArgv: ["--import", here("agents/use-ai-6.mjs")] },
  { title: "AI SDK 7", name: "ai-sdk" },
  { title: "OpenAI Agents", name: "openai-agents" },
  { title: "LangChain", name: "langchain" },
  { title: "LangGraph's ToolNode", name: "langgraph" },
];

/** A process that runs one job at a time. It is started on first use, and ends with the suite. */
export function agentProcess({ name, execArgv = [] }, connection) {
  let child = null;
  afterAll(() => child?.kill());
  return (job) => {
    child ??= fork(here("agents/worker.mjs"), [name], { execArgv, env: QUIET, serialization: "advanced" });
    const run = { effects: [], pending: [], abort: () => child.send("abort") };
    const ended = new Promise((resolve, reject) => {
      child.removeAllListeners("message").removeAllListeners("exit");
      child.on("exit", (code) => reject(new Error(`The agent exited with ${code}`)));
      child.on("message", ({ effect, pending, end }) => {
        if (effect) run.effects.push(effect);
        if (pending) run.pending.push(pending);
        if (end) resolve({ ...run, ...end });
      });
    });
    child.send({ connection, ...job });
    return Object.assign(ended, run);
  };
}
