import type { Command } from "commander";

const online = (): Promise<typeof import("./online.ts")> => import("./online.ts");

export function addAuditCommands(
  program: Command,
  inTenant: (parent: Command, usage: string, description: string) => Command,
): void {
  const audit = program.command("audit").description("export the audit log, and verify it");
  const SINCE = ["--since <file>", "an earlier checkpoint, which the log must continue"] as const;
  inTenant(audit, "export", "seal the log, and write it to a file")
    .requiredOption("--out <file>", "a file that does not exist yet")
    .action(async (options) => (await online()).auditExport(options));
  inTenant(audit, "key", "print the log's public key").action(async (options) => (await online()).auditKey(options));
  inTenant(audit, "checkpoint", "seal the log, and print its checkpoint").action(async (options) =>
    (await online()).auditCheckpoint(options),
  );
  audit
    .command("verify <file>")
    .description("check an export or a proof, with no server or database")
    .requiredOption("--key <key>", "the log's public key, from your own records, or a file that holds it")
    .option(...SINCE)
    .option("--save-checkpoint <file>", "keep the verified checkpoint, for the next --since")
    .action(async (file, options) => (await import("./verify.ts")).auditVerify(file, options));
  inTenant(audit, "check", "verify the log where it is stored, and hold the live tables against it")
    .option(...SINCE)
    .action(async (options) => (await online()).auditCheck(options));
  inTenant(audit, "rekey", "when the old secret is lost: sign the log, as it is stored, with the present key").action(
    async (options) => (await online()).auditRekey(options),
  );
}
