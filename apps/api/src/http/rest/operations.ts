import { z } from "zod";
import { byId } from "../../routers/inputs.ts";
import { procedureTypes } from "../../routers/procedures.ts";
import {
  closeTicketInput,
  consumeInput,
  declineInput,
  reportInput,
  revokeInput,
  ticketInput,
} from "../../routers/receipts.ts";
import { proposeInput, waitInput } from "../../routers/requests.ts";
import { registerInput, versionsInput } from "../../routers/tools.ts";
import * as replies from "./replies.ts";

export interface Operation {
  procedure: string;
  type: "query" | "mutation" | undefined;
  path: string;
  input: z.core.JSONSchema.BaseSchema;
  reply: z.ZodType;
  summary: string;
}

// biome-ignore format: a table
const ROUTES: [procedure: string, path: string, input: z.ZodType, reply: z.ZodType, summary: string][] = [
  ["tools.versions", "tools", versionsInput, replies.versions, "Lists the ids with a digest that a tool name has."],
  ["tools.register", "tools", registerInput, replies.tool, "Registers a tool. The same definition again changes nothing."],
  ["requests.propose", "requests", proposeInput, replies.request, "Proposes an exact action. Policy may decide it at once."],
  ["requests.get", "requests/{id}", byId, replies.requestWithArgs, "Reads a request, with its arguments."],
  ["requests.wait", "requests/{id}/wait", waitInput, replies.request, "Answers once the request is no longer pending, or time is up."],
  ["requests.cancel", "requests/{id}/cancel", byId, replies.request, "Withdraws a pending request."],
  ["receipts.consume", "consume", consumeInput, replies.decision, "Spends an approval, just before the effect. Act only on ALLOW."],
  ["receipts.ticket", "tickets", ticketInput, replies.ticket, "A consume whose last step is left to a transaction in the gate's own database."],
  ["receipts.closeTicket", "receipts/{receiptId}/close-ticket", closeTicketInput, replies.closedTicket, "Ends a ticket, and says whether its transaction committed."],
  ["receipts.decline", "decline", declineInput, replies.declined, "Records that your own check refused an approved action."],
  ["receipts.report", "receipts/{receiptId}/report", reportInput, replies.receipt, "Says what became of the effect."],
  ["receipts.revoke", "receipts/{receiptId}/revoke", revokeInput, replies.receipt, "Takes back an unused approval."],
  ["keys.self", "key", z.object({}), replies.key, "Gives this key's name, which is its default actor."],
];

export const operations = ROUTES.map(([procedure, path, schema, reply, summary]): Operation => {
  const { $schema: _, ...input } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return { procedure, type: procedureTypes.get(procedure), path: `/v1/${path}`, input, reply, summary };
});
