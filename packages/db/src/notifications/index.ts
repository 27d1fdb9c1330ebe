export { announceCheckpoints } from "./checkpoints.ts";
export { type DeliveryKey, listDeliveries, loadDelivery, logTest, pruneDeliveries, redeliver } from "./deliveries.ts";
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
export { announceMailer, queueResetMail, recipientsOf, setWantsMail, wantsMail } from "./mail.ts";
export { fanOutMail, type Lease, leaseDeliveries, settleDelivery } from "./outbox.ts";
