import { retentionDays } from "@counterfoil/core/fields";
import { eraseRequest } from "@counterfoil/db/erasure/erase";
import { getRetention, setRetention } from "@counterfoil/db/erasure/retention";
import { z } from "zod";
import { admin, overseer, router } from "../trpc.ts";
import { byId } from "./inputs.ts";

const retention = z.strictObject({ days: retentionDays.nullable() });

export const erasure = router({
  erase: admin.input(byId).mutation(({ ctx, input }) => eraseRequest(ctx.db, ctx.user, input.id.toLowerCase())),
  retention: overseer.query(({ ctx }) => getRetention(ctx.db, ctx.user.tenant)),
  setRetention: admin
    .input(retention.extend({ expected: retention.optional() }))
    .mutation(({ ctx, input }) => setRetention(ctx.db, ctx.user, input)),
});
