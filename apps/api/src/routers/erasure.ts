import { field } from "@counterfoil/core/gate";
import { eraseRequest, getRetention, setRetention } from "@counterfoil/db/audit";
import { z } from "zod";
import { byId } from "./inputs.ts";
import { admin, overseer } from "./trpc.ts";

const retention = z.strictObject({ days: field.retentionDays.nullable() });

export const erasure = {
  erase: admin.input(byId).mutation(({ ctx, input }) => eraseRequest(ctx.store, ctx.user, input.id.toLowerCase())),
  retention: overseer.query(({ ctx }) => getRetention(ctx.store, ctx.user.tenant)),
  setRetention: admin
    .input(retention.extend({ expected: retention.optional() }))
    .mutation(({ ctx, input }) => setRetention(ctx.store, ctx.user, input)),
};
