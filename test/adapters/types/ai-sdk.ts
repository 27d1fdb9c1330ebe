import { guardTools } from "@counterfoil/sdk/ai-sdk";
import { generateText, tool } from "ai";
import { expectTypeOf } from "vitest";
import { z } from "zod";

const refund = tool({ inputSchema: z.object({ order: z.string() }), execute: async () => ({ cents: 1 }) });
const tools = guardTools(
  { refund },
  { actor: ({ toolCallId }) => toolCallId, tools: { refund: { name: "shop.refund" } } },
);
expectTypeOf(tools).toEqualTypeOf<{ refund: typeof refund }>();
const { staticToolResults } = await generateText({ model: "any", prompt: "", tools });
expectTypeOf(staticToolResults.map(({ input, output }) => [input.order, output.cents] as const)).toEqualTypeOf<
  (readonly [string, number])[]
>();
// @ts-expect-error There is no such tool.
guardTools({ refund }, { tools: { refnud: {} } });

const book = tool({ inputSchema: z.object({ on: z.coerce.date() }), execute: async () => 1 });
guardTools(
  { refund, book },
  {
    reason: (call) => (call.tool === "refund" ? call.args.order : call.args.on),
    tools: {
      refund: { authorize: (actor, { order }) => order.startsWith(actor) },
      book: { approvers: ({ on }) => [on.slice(0, 4)] },
    },
  },
);
// @ts-expect-error The tool has no such argument.
guardTools({ refund }, { tools: { refund: { authorize: (_, { owner }) => owner } } });
