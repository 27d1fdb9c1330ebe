import { lookup } from "node:dns/promises";
import http from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import { whyBarred, whyUrlBarred } from "@counterfoil/core/notifications";
import { createKeyedLimiter } from "@counterfoil/db/postgres";

/** The address is one that destinations may not reach. The message is safe to show. */
export class Barred extends Error {}

interface Post {
  tenant: string;
  url: URL;
  headers: Record<string, string>;
  body: string;
  allowed: readonly string[];
  signal: AbortSignal;
}

// Lookups share a few threads, which one tenant's slow name server must not fill.
const inTurn = createKeyedLimiter(1);

/** A DNS lookup that refuses private addresses. The socket uses its result, so DNS cannot change after the check. */
function judgedLookup({ tenant, url, allowed, signal }: Post): LookupFunction {
  return (hostname, options, done) => {
    inTurn(tenant, async () => {
      signal.throwIfAborted();
      const found = await lookup(hostname, { ...options, all: true });
      const reasons = found.map(({ address }) => whyBarred(address, url.protocol, allowed));
      const open = found.filter((_, index) => !reasons[index]);
      if (open.length === 0) throw new Barred(reasons[0]);
      return open;
    }).then(
      (open) => done(null, open),
      (error) => done(error, []),
    );
  };
}

/** POSTs JSON to a tenant's URL, and returns the status. It follows no redirect, and reads no body. */
export function post(what: Post): Promise<number> {
  const { url, body, allowed, signal } = what;
  return new Promise((resolve, reject) => {
    // Node skips `lookup` when the host is an IP address, so the URL itself must be checked here.
    const why = whyUrlBarred(url, allowed);
    if (why) throw new Barred(why);
    const options = {
      method: "POST",
      headers: { ...what.headers, "content-type": "application/json", "user-agent": "Counterfoil" },
      agent: false,
      autoSelectFamily: true,
      lookup: judgedLookup(what),
      signal,
    };
    (url.protocol === "https:" ? https : http)
      .request(url, options, (response) => {
        resolve(response.statusCode ?? 0);
        response.destroy();
      })
      .on("error", reject)
      .on("close", () => reject(new Error("The connection closed without an answer")))
      .end(body);
  });
}
