import { QUARTER_MS, readOverview } from "@counterfoil/db/audit";
import { z } from "zod";
import { person } from "./trpc.ts";

const MAX_PERIOD_MS = 400 * 24 * 3600 * 1000;

const edge = z.iso
  .datetime({ offset: true })
  .transform((text) => new Date(text))
  .refine((time) => time.getTime() % QUARTER_MS === 0, "must be on a quarter of an hour");

const edges = z
  .array(edge)
  .min(2)
  .max(100)
  .refine((all) => all.slice(1).every((time, index) => time > (all[index] as Date)), "must ascend")
  .refine((all) => !(Number(all.at(-1)) - Number(all[0]) > MAX_PERIOD_MS), "must span at most 400 days");

export const overview = {
  get: person("auditor")
    .input(z.strictObject({ edges }))
    .query(({ ctx, input }) => readOverview(ctx.store, ctx.user.tenant, input.edges)),
};
