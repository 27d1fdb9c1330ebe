import { Refusal, sha256 } from "@counterfoil/core";
import { field } from "@counterfoil/core/gate";
import { changePassword, findAccount } from "@counterfoil/db/access";
import { createKeyedLimiter } from "@counterfoil/db/postgres";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { createAttemptLimit, WINDOW_SECONDS } from "../auth/attempt-limit.ts";
import { refuseOrigin } from "../auth/origin.ts";
import { hashPassword, verifyPassword } from "../auth/password.ts";
import type { Sessions } from "../auth/sessions.ts";
import { toErrorShape } from "../services/errors.ts";
import type { Services } from "../services/services.ts";
import { explainHttp } from "./http-errors.ts";

type Handler = Sessions["handle"];

const typedPassword = z.string().max(128);

/** Of better-auth's endpoints, only these are reachable. In particular, sign-up is not. */
export async function signInRoutes(
  app: FastifyInstance,
  { services, sessions, sso }: { services: Services; sessions: Sessions; sso: Handler | undefined },
): Promise<void> {
  const { store, publicUrl } = services;
  const guesses = createAttemptLimit("failed sign-ins", { perPair: 10, perIp: 50, perAccount: 100 });
  const countMail = createAttemptLimit("reset links", { perPair: 3, perIp: 20, perAccount: 10 });

  /**
   * Guesses are counted by the stored password hash, so a new password starts from zero on every server. Just after a
   * reset, the limit per IP address is skipped, so that others' guesses from that address do not keep the owner out.
   */
  async function countGuess(ip: string, email: string): Promise<{ hash?: string | null; takeBack(): Promise<void> }> {
    const { passwordHash: hash, secondsSinceReset } = (await findAccount(store, email)) ?? {};
    const skipIpLimit = (secondsSinceReset ?? WINDOW_SECONDS) < WINDOW_SECONDS;
    return { hash, takeBack: await guesses(ip, `${email} ${sha256(hash ?? "")}`, { skipIpLimit }) };
  }

  /** Hands better-auth a new request, with only the body and headers that were checked here. */
  const forward = (
    request: FastifyRequest,
    body?: object,
    handle = sessions.handle,
    path = request.url,
  ): Promise<Response> => {
    const { cookie = "", "user-agent": agent = "" } = request.headers;
    const headers = {
      cookie,
      origin: publicUrl,
      "user-agent": agent,
      "x-forwarded-for": request.ip,
      "content-type": "application/json",
    };
    return handle(
      new Request(publicUrl + path, { method: request.method, headers, body: body && JSON.stringify(body) }),
    );
  };
  // Limits concurrent sign-ins, since hashing a password takes a thread and much memory.
  const inTurn = createKeyedLimiter(4, { queue: 200, waitMs: 10_000 });
  const post = <Body>(
    name: string,
    schema: z.ZodType<Body>,
    handler: (body: Body, request: FastifyRequest) => Promise<unknown>,
  ): void => {
    app.post(`/api/auth/${name}`, { bodyLimit: 4096 }, (request) => {
      const body = schema.parse(request.body);
      return inTurn(name, () => handler(body, request));
    });
  };

  app.addHook("onRequest", async (request) => {
    const refusal = refuseOrigin(request, publicUrl);
    if (refusal) throw refusal;
  });

  // In the shape of better-auth's own errors.
  app.setErrorHandler((error, request, reply) => {
    const { message, data } = toErrorShape(explainHttp(error, request));
    if (data.retryAfterSeconds) reply.header("retry-after", data.retryAfterSeconds);
    return reply.code(data.httpStatus).send({ code: data.reason, message });
  });

  post("sign-in/email", z.object({ email: field.email, password: typedPassword }), async (body, request) => {
    const { hash, takeBack } = await countGuess(request.ip, body.email);
    const response = await forward(request, body);
    if (!response.ok) return response;
    // A reset deletes existing sessions, but not one that this sign-in created with the old password at the same
    // moment.
    if ((await findAccount(store, body.email))?.passwordHash !== hash)
      throw new Refusal("UNAUTHENTICATED", "The password has just changed. Use the new one.");
    await takeBack();
    return response;
  });

  post("sign-out", z.unknown(), (_, request) => forward(request, {}));

  post(
    "change-password",
    z.object({ currentPassword: typedPassword, newPassword: field.password }),
    async (body, request) => {
      const session = await sessions.find(request.headers.cookie ?? "");
      if (!session) throw new Refusal("UNAUTHENTICATED", "Sign in first.");
      const { hash: from, takeBack } = await countGuess(request.ip, session.email);
      if (!from || !(await verifyPassword({ hash: from, password: body.currentPassword })))
        throw new Refusal("INVALID_INPUT", "That is not your current password.");
      await takeBack();
      await changePassword(store, session, session.sessionId, { from, to: await hashPassword(body.newPassword) });
      return { status: true };
    },
  );

  post("request-password-reset", z.object({ email: field.email }), async ({ email }, request) => {
    if (!services.signIn.resetByMail)
      throw new Refusal("NOT_FOUND", "This server sends no mail. Ask its operator for a reset link.");
    await countMail(request.ip, email);
    // Not awaited, so that the reply's timing does not reveal who has an account.
    sessions.mailResetLink(email).catch((error: unknown) => explainHttp(error, request));
    return { status: true };
  });

  post("reset-password", z.object({ token: field.recordId, newPassword: field.password }), async (body) => {
    await sessions.resetPassword(body);
    return { status: true };
  });

  if (!sso) return;
  // Each start of a single sign-on stores a row, so it is limited, though loosely: a whole office may share one IP
  // address.
  const countStart = createAttemptLimit("sign-ins", { perPair: 1000, perIp: 1000, perAccount: 1000 });
  post(
    "sign-in/sso",
    z.object({ next: z.string().startsWith("/").max(2000).default("/") }),
    async ({ next }, request) => {
      await countStart(request.ip, request.ip);
      const body = { provider: "oidc", callbackURL: publicUrl + next, errorCallbackURL: `${publicUrl}/sign-in` };
      const response = await forward(request, body, sso, "/api/auth/sign-in/social");
      if (!response.ok)
        throw new Refusal("UNAVAILABLE", "The sign-in provider cannot be reached. Try again shortly.", {
          cause: new Error("OIDC discovery failed"),
        });
      return response;
    },
  );
  app.get("/api/auth/callback/oidc", { exposeHeadRoute: false }, (request) => forward(request, undefined, sso));
}
