import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { signIn } from "@counterfoil/sdk/testing";
import { answerOf, httpCaller } from "../support/http.ts";
import { PASSWORD, tokenOf, verdictOn } from "../support/tenant.ts";

export const KEPT = { answer: "ALLOW", request: "pending", isStopped: false };
export const UNPROVEN = { answer: "DENY_REVOKED", request: "pending", isStopped: false };
export const LOST = { answer: "DENY_REVOKED", request: "cancelled", isStopped: true };

export function copy(from, to) {
  rmSync(to, { recursive: true, force: true });
  execFileSync("cp", ["-a", from, to]);
}

/** Sets up the tenant "acme" through the API alone, and leaves one receipt unused and one request pending. */
export async function leaveOpen({ url, setupLink }) {
  const account = { email: "admin@example.com", password: PASSWORD };
  await httpCaller(url)("setup.complete", { token: tokenOf(setupLink), tenant: "acme", ...account });
  const admin = httpCaller(url, await signIn(url, account.email, PASSWORD));
  const newKey = async (name) => {
    const { id, key } = await admin("keys.create", { name });
    return Object.assign(httpCaller(url, { authorization: `Bearer ${key}` }), { id });
  };
  const [service, other] = [await newKey("bot"), await newKey("other")];
  await service("tools.register", { tool: "any", inputSchema: {} });
  const propose = (args) => service("requests.propose", { tool: "any", args, receiptTtlSeconds: 3600 });
  const { receipt } = await admin("requests.decide", verdictOn(await propose({})));
  const pending = await propose({ later: true });

  const consume = async () =>
    answerOf(await service("receipts.consume", { tool: "any", args: {}, receiptId: receipt.id }));
  return {
    ...{ admin, service, other, receipt, pending, consume },
    /** Consumes the receipt, and says what has become of all that was open. */
    fate: async () => ({
      answer: await consume(),
      request: (await service("requests.get", { id: pending.id })).state,
      isStopped: (await admin("freezes.list")).some(({ tool }) => tool === "*"),
    }),
  };
}
