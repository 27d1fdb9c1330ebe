import * as forLangChain from "@counterfoil/sdk/langchain";
import * as forOpenAI from "@counterfoil/sdk/openai-agents";
import * as openai from "@openai/agents";
import * as langchain from "langchain";
import { expectTypeOf } from "vitest";
import { z } from "zod";

const schema = z.object({ order: z.string() });
type Context = openai.RunContext<{ user: string }>;

const refund = openai.tool({ name: "refund", description: "", parameters: schema, execute: (_, _run?: Context) => 1 });
const tools = forOpenAI.guardTools([refund], { actor: ({ context }: Context) => context.user });
expectTypeOf(tools).toEqualTypeOf<[typeof refund]>();
new openai.Agent({ name: "Support", tools });

const cancel = langchain.tool(({ order }) => order.length, { name: "cancel", schema });
const search = langchain.tool((text) => text, { name: "search", schema: z.string() });
const both = forLangChain.guardTools([cancel, search], { actor: ({ configurable }) => configurable?.user });
expectTypeOf(both).toEqualTypeOf<[typeof cancel, typeof search]>();
langchain.createAgent({ model: "any", tools: both });

forOpenAI.guardTools([refund], {
  reason: ({ args }) => args.order,
  tools: { refund: { authorize: (actor, { order }) => order.startsWith(actor) } },
});
// @ts-expect-error The tool has no such argument.
forLangChain.guardTools([cancel], { reason: ({ args }) => args.owner });
forLangChain.guardTools([cancel, search], {
  tools: { cancel: { approvers: ({ order }) => [order.trim()] } },
});
