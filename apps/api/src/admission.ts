import { finished, Transform } from "node:stream";
import { limits } from "@counterfoil/core/limits";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Identity } from "./identity/identify.ts";
import { createQuota } from "./quota.ts";

export const RETRY_AFTER_SECONDS = 1;

const MIB = 1024 * 1024;

/** Calls `release` once the reply has been sent or its caller has gone, even if that was earlier. */
export function afterReply(reply: FastifyReply, release: () => void): void {
  finished(reply.raw, () => release());
}

/** For every route: an overloaded server says when to come back, and never reads on in a body that may have no end. */
export function refuseCheaply(app: FastifyInstance): void {
  app.addHook("onSend", ({ raw, headers }, reply, payload, done) => {
    if (reply.statusCode === 503 && !reply.hasHeader("retry-after")) reply.header("retry-after", RETRY_AFTER_SECONDS);
    if (!raw.complete && (headers["transfer-encoding"] || Number(headers["content-length"]) > limits.bodyBytes))
      reply.header("connection", "close");
    done(null, payload);
  });
}

/** A large body is read only for a caller who is known, and counts against their tenant until it is answered. */
export function admitBodies(app: FastifyInstance, identityOf: (request: FastifyRequest) => Identity): void {
  const take = createQuota("large bodies", { perTenant: 64 * MIB, total: 256 * MIB });

  app.addHook("preParsing", async (request, reply, payload) => {
    const length = Number(request.headers["content-length"]);
    const isStreamed = request.headers["transfer-encoding"] !== undefined;
    if (!isStreamed && !(length > limits.anonymousBodyBytes)) return payload;
    const { tenant } = await identityOf(request).identify();
    if (!isStreamed) {
      // A longer one is about to be refused unread.
      if (length <= request.routeOptions.bodyLimit) afterReply(reply, take(tenant, length));
      return payload;
    }

    let [received, reserved] = [0, 0];
    const releases: (() => void)[] = [];
    const counted = new Transform({
      transform(chunk: Buffer, _encoding, done): void {
        received += chunk.length;
        try {
          // Doubling, so that a body in tiny chunks makes few entries.
          if (received > reserved) {
            releases.push(take(tenant, 2 * received - reserved));
            reserved = 2 * received;
          }
        } catch (refusal) {
          done(refusal as Error);
          return;
        }
        done(null, chunk);
      },
      // Nobody else listens on a route that reads no body.
    }).on("error", () => {});
    afterReply(reply, () => {
      counted.destroy();
      for (const release of releases) release();
    });
    return payload.pipe(counted);
  });
}
