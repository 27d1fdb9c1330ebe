import { createDestination } from "@counterfoil/api/services";
import { newDestination } from "@counterfoil/core/notifications";
import { type Destination, listDestinations, removeDestination } from "@counterfoil/db/notifications";
import { readSettings, serversSecret } from "../settings.ts";
import { type InTenant, inTenant, parse, printRows, toList } from "./operator.ts";

const rowOf = ({ id, kind, name, host, events }: Destination): string[] => [id, kind, name, host, events.join(",")];

export function destinationCreate({ tenant, event, ...typed }: InTenant & { event?: string[] }): Promise<void> {
  const wanted = parse(newDestination, { ...typed, events: toList(event) });
  const settings = readSettings(process.env);
  return inTenant({ tenant }, async (store, by) => {
    const made = await createDestination({ ...settings, store, secret: serversSecret(settings) }, by, wanted);
    console.error(`Created ${made.id}.${made.signingSecret ? " Its signing secret is shown only this once:" : ""}`);
    if (made.signingSecret) console.log(made.signingSecret);
  });
}

export function destinationRemove(id: string, options: InTenant): Promise<void> {
  return inTenant(options, async (store, by) =>
    console.log(`Removed ${(await removeDestination(store, by, id.trim())).id}.`),
  );
}

export function destinationList(options: InTenant): Promise<void> {
  return inTenant(options, async (store, { tenant }) => printRows((await listDestinations(store, tenant)).map(rowOf)));
}
