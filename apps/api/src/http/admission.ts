import type { Socket } from "node:net";
import { finished, Transform } from "node:stream";
import { limits } from "@counterfoil/core";
import type { Key } from "@counterfoil/core/gate";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Identity } from "../auth/identify.ts";
import { confirmLive } from "../auth/refused-keys.ts";
import { createQuota, type Quota } from "../services/quota.ts";
import type { Services } from "../services/services.ts";

export const RETRY_AFTER_SECONDS = 1;

const MIB = 1024 * 1024;
/** For a larger body, the database is always asked whether the key is live, which costs little beside reading the body. */
const WORTH_ASKING_BYTES = MIB / 4;

const releasesOf = new WeakMap<Socket, Set<() => void>>();

/** Calls `release` once the reply has been sent or its caller has gone, even if that was earlier. */
export function afterReply(reply: FastifyReply, release: () => void): void {
  const { socket } = reply.request.raw;
  // A pipelined reply gets no event when its connection closes, so listen on the socket too.
  const releases = releasesOf.get(socket) ?? new Set();
  if (!releasesOf.has(socket)) {
    releasesOf.set(socket, releases);
    socket.once("close", () => {
      for (const due of releases) due();
    });
  }
  const once = (): void => {
    if (releases.delete(once)) release();
  };
  releases.add(once);
  if (socket.destroyed) once();
  else finished(reply.raw, once);
}

export function proceduresOf({ routeOptions, params }: FastifyRequest): string[] {
  const { procedure = (params as { "*"?: string })["*"] ?? "" } = routeOptions.config as { procedure?: string };
  return procedure.split(",");
}

/** A 503 gets Retry-After, and a reply to a huge or endless body closes the connection, to save reading the rest. */
export function refuseCheaply(app: FastifyInstance): void {
  app.addHook("onSend", ({ raw, headers }, reply, payload, done) => {
    if (reply.statusCode === 503 && !reply.hasHeader("retry-after")) reply.header("retry-after", RETRY_AFTER_SECONDS);
    if (!raw.complete && (headers["transfer-encoding"] || Number(headers["content-length"]) > limits.bodyBytes))
      reply.header("connection", "close");
    done(null, payload);
  });
}

/**
 * Reads a large body only for a known caller whose key is live and within its rate. The body counts against a memory
 * quota until it is answered.
 */
export function admitBodies(
  app: FastifyInstance,
  services: Services,
  identityOf: (request: FastifyRequest) => Identity,
): void {
  const { meter } = services;
  const usual = createQuota("large bodies", { perTenant: 64 * MIB, total: 256 * MIB });
  const lateReports = createQuota("reports from keys that are past their rate", {
    perTenant: 8 * MIB,
    total: 32 * MIB,
  });

  async function quotaFor(key: Key, request: FastifyRequest, length: number): Promise<Quota> {
    const barred = meter.whyBarred(key);
    if (barred && meter.mayReport(key, proceduresOf(request))) return lateReports;
    if (barred) throw barred;
    if (!(length <= WORTH_ASKING_BYTES && meter.isInUse(key))) await confirmLive(services, key, "receipts.consume");
    return usual;
  }

  app.addHook("preParsing", async (request, reply, payload) => {
    const length = Number(request.headers["content-length"]);
    const isStreamed = request.headers["transfer-encoding"] !== undefined;
    if (!isStreamed && !(length > limits.anonymousBodyBytes)) return payload;
    const caller = await identityOf(request).identify();
    const { tenant, id } = caller;
    const take = caller.kind === "key" ? await quotaFor(caller, request, length) : usual;
    if (!isStreamed) {
      // A body past the limit takes no quota: Fastify is about to refuse it unread.
      if (length <= request.routeOptions.bodyLimit) afterReply(reply, take(tenant, length, id));
      return payload;
    }

    let [received, reserved] = [0, 0];
    const releases: (() => void)[] = [];
    const counted = new Transform({
      transform(chunk: Buffer, _encoding, done): void {
        received += chunk.length;
        try {
          // Reserve by doubling, so that a body sent in tiny chunks makes few reservations.
          if (received > reserved) {
            releases.push(take(tenant, 2 * received - reserved, id));
            reserved = 2 * received;
          }
        } catch (refusal) {
          done(refusal as Error);
          return;
        }
        done(null, chunk);
      },
      // On a route that reads no body, an error with no listener would end the process.
    }).on("error", () => {});
    afterReply(reply, () => {
      counted.destroy();
      for (const release of releases) release();
    });
    return payload.pipe(counted);
  });
}
