/** The topics that a destination can subscribe to, with the title that users see for each. */
export const TOPICS = {
  /** Sent for a `request.proposed` event that needs a person. The topics below are named after their events. */
  "request.pending": "Approval needed",
  "request.approved": "Request approved",
  "request.rejected": "Request rejected",
  "request.cancelled": "Request cancelled",
  "request.expired": "Request expired",
  "receipt.issued": "Receipt issued",
  "receipt.consumed": "Receipt consumed",
  "receipt.invalidated": "Receipt invalidated",
  "receipt.expired": "Receipt expired",
  "receipt.revoked": "Receipt revoked",
  "outcome.succeeded": "Effect succeeded",
  "outcome.failed": "Effect failed",
  "outcome.errored": "Effect ended in an error",
  "outcome.unknown": "Outcome unknown",
  "outcome.disputed": "Outcome disputed",
  /** This topic is not an audit event: it carries the log's latest checkpoint. */
  "log.checkpoint": "Log checkpoint",
} as const;
export type Topic = keyof typeof TOPICS;
export const topics = Object.keys(TOPICS) as Topic[];

export const TITLES = { ...TOPICS, test: "Test message", "password.reset": "Reset your Counterfoil password" } as const;
export type MessageType = keyof typeof TITLES;

export const destinationKinds = ["webhook", "slack"] as const;
export type DestinationKind = (typeof destinationKinds)[number];

/** By default a webhook gets every event, and a Slack channel only those that need a person's attention. */
export const DEFAULT_TOPICS: Record<DestinationKind, Topic[]> = {
  webhook: topics.filter((topic) => topic !== "log.checkpoint"),
  slack: ["request.pending", "receipt.invalidated", "outcome.unknown"],
};

/** The placeholder destination id of email deliveries, which have no destination record. */
export const MAIL = "mail";

/** A delivery is `waiting` in the outbox, `queued` for its first attempt, then `retrying` until a final state. */
export const deliveryStates = ["waiting", "queued", "retrying", "delivered", "skipped", "failed"] as const;
export type DeliveryState = (typeof deliveryStates)[number];

/** The result of one delivery attempt. `result` is our own text, and never quotes the URL or the response. */
export interface Attempt {
  state: Exclude<DeliveryState, "waiting" | "queued">;
  result: string;
}
