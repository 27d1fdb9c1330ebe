import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { Annotation, Command, interrupt, isInterrupted, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import pg from "pg";
import type { Cycle, Site } from "./contender.ts";
import type { Refund } from "./refund.ts";

/** The cycle as a LangGraph node that is interrupted and resumed. Its connection pool is the size of Counterfoil's. */
export async function langgraph({ databaseUrl }: Site): Promise<Cycle> {
  const checkpointer = new PostgresSaver(new pg.Pool({ connectionString: databaseUrl, max: 20 }));
  await checkpointer.setup();
  const state = Annotation.Root({ args: Annotation<Refund>, refunded: Annotation<string>, ranAt: Annotation<number> });
  const graph = new StateGraph(state)
    .addNode("refund", ({ args }) => {
      assert.equal(interrupt(args), "approve");
      return { refunded: args.orderId, ranAt: performance.now() };
    })
    .addEdge(START, "refund")
    .compile({ checkpointer });

  return async (args) => {
    const thread = { configurable: { thread_id: randomUUID() } };
    assert(isInterrupted(await graph.invoke({ args }, thread)));
    const started = performance.now();
    const { refunded, ranAt } = await graph.invoke(new Command({ resume: "approve" }), thread);
    assert.equal(refunded, args.orderId);
    return { lastStepMs: performance.now() - started, untilEffectMs: ranAt - started };
  };
}
