import { field } from "@counterfoil/core/gate";
import { eraseRequest, getRetention, type Retention, setRetention } from "@counterfoil/db/audit";
import { z } from "zod";
import { type InTenant, inTenant, parse } from "./operator.ts";

export function erase(typed: string, options: InTenant): Promise<void> {
  const { id } = parse(z.object({ id: field.recordId }), { id: typed });
  return inTenant(options, async (store, by) => {
    const { requestId, erasedAt, isRepeat } = await eraseRequest(store, by, id.toLowerCase());
    console.log(isRepeat ? `${requestId} was already erased, at ${erasedAt.toISOString()}.` : `Erased ${requestId}.`);
  });
}

function print({ days }: Retention): void {
  console.log(
    days === null
      ? "There is no retention period: nothing is erased by itself."
      : `A running server erases each request ${days} ${days === 1 ? "day" : "days"} after it has finished.`,
  );
}

export function retentionShow(options: InTenant): Promise<void> {
  return inTenant(options, async (store, { tenant }) => print(await getRetention(store, tenant)));
}

export function retentionSet(options: InTenant & { days: string }): Promise<void> {
  const wanted = parse(z.object({ days: field.retentionDays }), { days: Number(options.days) });
  return inTenant(options, async (store, by) => print(await setRetention(store, by, wanted)));
}

export function retentionClear(options: InTenant): Promise<void> {
  return inTenant(options, async (store, by) => print(await setRetention(store, by, { days: null })));
}
