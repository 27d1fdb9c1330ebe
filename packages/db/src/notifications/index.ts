export { WINDOW } from "./admit.ts";
export { announceCheckpoints } from "./checkpoints.ts";
export { listDeliveries, logTest, pruneDeliveries, redeliver } from "./deliveries.ts";
export {
  type Destination,
  findDestination,
  insertDestination,
  listDestinations,
  noSuchDestination,
  removeDestination,
  type SealedDestination,
  updateDestination,
} from "./destinations.ts";
export { loadParcel } from "./load.ts";
export { announceMailer, recipientsOf, setWantsMail, wantsMail } from "./mail.ts";
export { type Job, Outbox } from "./outbox.ts";
