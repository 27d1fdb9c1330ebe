import { createHash } from "node:crypto";
import { z } from "zod";

/** A backup is gzipped text: this as one line of JSON, and then each table's rows. */
export const header = z.object({
  format: z.literal("counterfoil-backup-1"),
  madeAt: z.iso.datetime(),
  /** The secret is included only if Counterfoil generated it. One that the operator set is theirs to keep. */
  secret: z.string().optional(),
  secretDigest: z.string(),
  logSecretDigest: z.string(),
  migrations: z.array(z.string()),
  tables: z.array(z.string()),
  sequences: z.record(z.string(), z.string()),
});
export type Header = z.infer<typeof header>;

export const digestOf = (secret: string): string =>
  createHash("sha256").update(`counterfoil backup\n${secret}`).digest("hex");
