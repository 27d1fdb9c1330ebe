/** What a destination can subscribe to, and what people are told it means. */
export const TOPICS = {
  /** A `request.proposed` event that policy did not decide at once. Each of the others is the event of its name. */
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
  "outcome.unknown": "Outcome unknown",
  "outcome.disputed": "Outcome disputed",
  /** Not an event: the audit log's latest checkpoint. */
  "log.checkpoint": "Log checkpoint",
} as const;
export type Topic = keyof typeof TOPICS;
export const topics = Object.keys(TOPICS) as Topic[];

export const TITLES = { ...TOPICS, test: "Test message" } as const;
export type MessageType = keyof typeof TITLES;

export const destinationKinds = ["webhook", "slack"] as const;
export type DestinationKind = (typeof destinationKinds)[number];

/** A program gets every event; a channel gets what a person must act on. */
export const DEFAULT_TOPICS: Record<DestinationKind, Topic[]> = {
  webhook: topics.filter((topic) => topic !== "log.checkpoint"),
  slack: ["request.pending", "receipt.invalidated", "outcome.unknown"],
};

/** Stands for a destination's id in a delivery by mail, which needs none. */
export const MAIL = "mail";

/** `waiting` in the outbox, `queued` for its first try, then `retrying` until it ends in one of the others. */
export const deliveryStates = ["waiting", "queued", "retrying", "delivered", "skipped", "failed"] as const;
export type DeliveryState = (typeof deliveryStates)[number];

/** How one try went. `result` is our own wording, and never quotes the URL or the receiver. */
export interface Attempt {
  state: Exclude<DeliveryState, "waiting" | "queued">;
  result: string;
}
