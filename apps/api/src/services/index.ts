export type { Mail } from "./mail.ts";
export { createDestination } from "./notifications/destinations.ts";
