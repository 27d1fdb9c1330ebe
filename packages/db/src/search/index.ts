export { indexBatch } from "./backlog.ts";
export {
  type AuditEvent,
  listDecisions,
  listEvents,
  listReceipts,
  listRequests,
  listUnsettled,
  searchEvents,
} from "./lists.ts";
