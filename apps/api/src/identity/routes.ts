import * as field from "@counterfoil/core/fields";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { toErrorShape } from "../errors.ts";
import { explainHttp } from "../http-errors.ts";
import { refuseOrigin } from "./origin.ts";
import type { Sessions } from "./sessions.ts";
import { createSignInLimit } from "./sign-in-limit.ts";

const credentials = z.object({ email: field.email, password: z.string().max(128) });

/** Of better-auth's endpoints, only these two are reachable. In particular, sign-up is not. */
export async function signInRoutes(
  app: FastifyInstance,
  { sessions, publicUrl }: { sessions: Sessions; publicUrl: string },
): Promise<void> {
  const admit = createSignInLimit();
  const options = { bodyLimit: 4096 };

  const forward = (request: FastifyRequest, body: object): Promise<Response> => {
    const { cookie = "", "user-agent": agent = "" } = request.headers;
    const headers = {
      cookie,
      origin: publicUrl,
      "user-agent": agent,
      "x-forwarded-for": request.ip,
      "content-type": "application/json",
    };
    return sessions.handle(
      new Request(publicUrl + request.routeOptions.url, { method: "POST", headers, body: JSON.stringify(body) }),
    );
  };

  app.addHook("onRequest", async (request) => {
    const refusal = refuseOrigin(request, publicUrl);
    if (refusal) throw refusal;
  });

  // In the shape of better-auth's own errors.
  app.setErrorHandler((error, request, reply) => {
    const { message, data } = toErrorShape(explainHttp(error, request));
    return reply.code(data.httpStatus).send({ code: data.reason, message });
  });

  app.post("/api/auth/sign-in/email", options, async (request, reply) => {
    const body = credentials.parse(request.body);
    const attempt = await admit(request.ip, body.email);
    if ("waitSeconds" in attempt) {
      const message = `Too many failed sign-ins. Try again in ${Math.ceil(attempt.waitSeconds / 60)} minutes.`;
      return reply.code(429).header("retry-after", attempt.waitSeconds).send({ code: "LIMIT_EXCEEDED", message });
    }
    const response = await forward(request, body);
    if (response.ok) await attempt.succeeded();
    return response;
  });

  app.post("/api/auth/sign-out", options, (request) => forward(request, {}));
}
