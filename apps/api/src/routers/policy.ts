import { getPolicy, listPolicies, previewPolicy, setPolicy } from "@counterfoil/db/access";
import { z } from "zod";
import { pageFields } from "./inputs.ts";
import { admin, overseer } from "./trpc.ts";

const version = z.int32().min(0).optional();
const draft = z.strictObject({ source: z.string() });

export const policy = {
  get: overseer
    .input(z.strictObject({ version }).prefault({}))
    .query(({ ctx, input }) => getPolicy(ctx.store, ctx.user.tenant, input.version)),
  list: overseer
    .input(z.strictObject({ ...pageFields, cursor: version.nullish() }).prefault({}))
    .query(({ ctx, input }) => listPolicies(ctx.store, ctx.user.tenant, input)),
  /** A mutation only because a policy does not fit in a URL. */
  preview: admin.input(draft).mutation(({ ctx, input }) => previewPolicy(ctx.store, ctx.user, input.source)),
  set: admin
    .input(draft.extend({ baseVersion: version }))
    .mutation(({ ctx, input }) => setPolicy(ctx.store, ctx.user, input)),
};
