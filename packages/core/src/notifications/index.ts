export { whyBarred, whyUrlBarred } from "./address.ts";
export { type DestinationChange, destinationChange, type NewDestination, newDestination } from "./fields.ts";
export {
  type Attempt,
  DEFAULT_TOPICS,
  type DeliveryState,
  type DestinationKind,
  deliveryStates,
  destinationKinds,
  MAIL,
  type MessageType,
  TITLES,
  TOPICS,
  type Topic,
  topics,
} from "./kinds.ts";
export { type Message, requestUrl, toMail, toSlack, toWebhook } from "./message.ts";
