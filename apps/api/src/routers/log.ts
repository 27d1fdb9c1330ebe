import { formatKey } from "@counterfoil/core/audit";
import { keyFor, loadCheckpoint, proveConsistency, proveRequest } from "@counterfoil/db/audit";
import { z } from "zod";
import { byId } from "./inputs.ts";
import { overseer, person } from "./trpc.ts";

/** The size of an earlier checkpoint. */
const since = z.int().min(0).optional();

export const log = {
  checkpoint: overseer
    .input(z.strictObject({ since }).prefault({}))
    .query(async ({ ctx: { store, user, services }, input }) => {
      const key = keyFor(services.log, user.tenant);
      const { note, size } = await loadCheckpoint(store, user.tenant, key);
      const consistency =
        input.since === undefined ? null : await proveConsistency(store, user.tenant, input.since, size);
      return { checkpoint: note, size, key: formatKey(key), consistency };
    }),

  /** A mutation, since it seals first and is itself recorded. */
  proof: person("auditor")
    .input(byId.extend({ since }))
    .mutation(async ({ ctx, input }) => ({
      file: await proveRequest({ ...ctx.services.log, store: ctx.store }, ctx.user, input.id, input.since),
    })),
};
