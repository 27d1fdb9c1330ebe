import { type ToolDefinition, toAction, type User, versionedToolId } from "@counterfoil/core/gate";
import { propose } from "../requests/propose.ts";
import type { RequestView } from "../requests/view.ts";
import type { Store } from "../store.ts";
import { registerTool } from "../tools/register.ts";

const definition: ToolDefinition = {
  description: "A sample from the console. Nothing runs, whatever you decide.",
  inputSchema: {
    type: "object",
    properties: {
      orderId: { title: "Order" },
      amount: { title: "Amount" },
      currency: { title: "Currency" },
      notify: { title: "Message to the customer" },
    },
  },
  display: {
    headline: "Refund {amount} to order {orderId}",
    fields: { amount: { format: "money", currencyFrom: "currency" } },
  },
};

const args = {
  orderId: "8841",
  amount: 120,
  currency: "EUR",
  notify: { email: "customer@example.com", message: "Hello,\n\nWe have refunded your order in full." },
};

/** A request to practise on. Only the person who asked for it can decide it, and no service acts on it. */
export async function proposeSample(store: Store, user: User): Promise<RequestView> {
  const tool = versionedToolId("sample.refund", definition);
  await registerTool(store, user, tool, definition);
  return propose(store, user, toAction(user.tenant, "sample-agent", tool, args), {
    args,
    reason: "The parcel arrived damaged, and the customer asked for their money back.",
    approvers: [user.email],
  });
}
