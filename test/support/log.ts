import { signingKeyOf, verify } from "@counterfoil/core/audit";
import { compareWithLog, exportLog, sealAll } from "@counterfoil/db/audit";
import { SECRET } from "./server.ts";

export function logOf(db, tenant) {
  const setting = { store: db, logSecret: SECRET };
  const key = signingKeyOf(SECRET, tenant);
  const pieces = () => exportLog(setting, tenant);
  return {
    key,
    pieces,
    seal: () => sealAll(setting, tenant),
    async text() {
      let text = "";
      for await (const piece of pieces()) text += piece;
      return text;
    },
    /** What `counterfoil audit check` would find, as one text. Empty if all is well. */
    async faults(since = undefined) {
      const refusal = await verify(pieces(), key, since)
        .then(() => sealAll(setting, tenant))
        .then(
          () => undefined,
          (error) => error.message,
        );
      return refusal ?? (await compareWithLog(db, tenant)).join("\n");
    },
  };
}
