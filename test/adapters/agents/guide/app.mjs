// The reader's own code, as the guides import it: a model that asks for one refund, and the refund.
import { MemorySaver } from "@langchain/langgraph";

const { scripted } = await import(`../${process.env.FRAMEWORK}.mjs`);
let order = 17;

export const checkpointer = new MemorySaver();
export const model = scripted((answers) =>
  answers.length > 0 ? [] : [{ id: crypto.randomUUID(), tool: "refund", input: `{"order":"${order++}"}` }],
);
export async function sendRefund({ order }) {
  console.log(`refunded ${order}`);
  return "Refunded";
}
