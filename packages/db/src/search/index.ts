export { indexBatch } from "./backlog.ts";
export { type AuditEvent, listEvents, searchEvents } from "./events.ts";
export { listReceipts, listUnsettled } from "./receipts.ts";
export { listRequests } from "./requests.ts";
