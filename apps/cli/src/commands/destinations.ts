import { createDestination } from "@counterfoil/api/services";
import { newDestination } from "@counterfoil/core/notifications";
import { type Destination, listDestinations, removeDestination } from "@counterfoil/db/notifications";
import { readSettings, serversSecret } from "../settings.ts";
import { type InTenant, inTenant, parse, printRows, toList } from "./operator.ts";

const rowOf = ({ id, kind, name, host, events }: Destination): string[] => [id, kind, name, host, events.join(",")];

export function destinationCreate({ tenant, event, ...typed }: InTenant & { event?: string[] }): Promise<void> {
  const wanted = parse(newDestination, { ...typed, events: toList(event) });
  const settings = readSettings(process.env);
  return inTenant({ tenant }, async (db, by) => {
    const made = await createDestination({ ...settings, db, secret: serversSecret(settings) }, by, wanted);
    console.error(`Created ${made.id}.${made.signingSecret ? " Its signing secret is shown only this once:" : ""}`);
    if (made.signingSecret) console.log(made.signingSecret);
  });
}

export function destinationRemove(id: string, options: InTenant): Promise<void> {
  return inTenant(options, async (db, by) =>
    console.log(`Removed ${(await removeDestination(db, by, id.trim())).id}.`),
  );
}

export function destinationList(options: InTenant): Promise<void> {
  return inTenant(options, async (db, { tenant }) => printRows((await listDestinations(db, tenant)).map(rowOf)));
}
