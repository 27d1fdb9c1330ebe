export { indexBatch } from "./backlog.ts";
export { type AuditEvent, listEvents, listReceipts, listRequests, listUnsettled, searchEvents } from "./lists.ts";
