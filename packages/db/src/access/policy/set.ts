import { Refusal, sha256 } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import { now } from "../../gate/clock.ts";
import { authorOf, type Operator, record } from "../../gate/record.ts";
import type { Store } from "../../gate/store.ts";
import { policies } from "../../schema/access.ts";
import { changeAccess } from "../changes/change.ts";
import { checkDraft } from "./check.ts";
import { getPolicy } from "./get.ts";

/**
 * Puts a policy in force. The same text again makes no new version.
 *
 * @param baseVersion The version that was edited. If another is in force by now, nothing is changed.
 */
export async function setPolicy(
  store: Store,
  by: User | Operator,
  { source: typed, baseVersion }: { source: string; baseVersion?: number },
): Promise<{ version: number; changed: boolean; warnings: string[] }> {
  const source = typed.replace(/\r\n?/g, "\n");
  const { rules, warnings } = await checkDraft(store, by.tenant, source);
  return changeAccess(
    store,
    by,
    "admin",
    async (tx) => {
      const current = await getPolicy(tx, by.tenant);
      if (source === current.source) return { version: current.version, changed: false, warnings };
      if ((baseVersion ?? current.version) !== current.version) {
        return new Refusal(
          "CONFLICT",
          `You edited version ${baseVersion}, but version ${current.version} is in force by now. Keep a copy of your draft, open that version, and make your edit there.`,
        );
      }
      const version = current.version + 1;
      await tx.insert(policies).values({
        tenant: by.tenant,
        version,
        source,
        rules: JSON.stringify(rules),
        author: authorOf(by),
        createdAt: now,
      });
      await record(tx, by, { type: "policy.changed", detail: { version, digest: sha256(source) } });
      return { version, changed: true, warnings };
    },
    { isNewPolicy: true },
  );
}
