import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import getPort from "get-port";
import Provider from "oidc-provider";
import { afterAll } from "vitest";

/**
 * A real OpenID provider on loopback, not yet listening. Its sign-in page takes any address, and
 * vouches for it unless it starts with "unverified". `overrides` may replace its `issuer` and its configuration.
 */
export async function newProvider(redirectUri, { issuer = undefined, ...overrides } = {}) {
  const port = await getPort();
  const oidc = {
    issuer: `http://127.0.0.1:${port}`,
    clientId: "counterfoil",
    clientSecret: "a secret with signs: +/&",
  };
  const provider = new Provider(issuer ?? oidc.issuer, {
    clients: [{ client_id: oidc.clientId, client_secret: oidc.clientSecret, redirect_uris: [redirectUri] }],
    claims: { email: ["email", "email_verified"], profile: ["name"] },
    findAccount: (_, sub) => ({
      accountId: sub,
      claims: () => ({ sub, email: sub, email_verified: !sub.startsWith("unverified") }),
    }),
    // Its own pages load a font from the internet.
    features: { devInteractions: { enabled: false } },
    ttl: Object.fromEntries(["AccessToken", "Grant", "IdToken", "Interaction", "Session"].map((kind) => [kind, 600])),
    pkce: { required: () => true },
    ...overrides,
  });

  const server = createServer(async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return provider.callback()(request, response);
    if (request.method === "GET")
      return response
        .setHeader("content-type", "text/html")
        .end('<form method="post"><input name="login" aria-label="Login"></form>');
    const accountId = new URLSearchParams(await text(request)).get("login");
    const grant = new provider.Grant({ accountId, clientId: oidc.clientId });
    grant.addOIDCScope("openid email profile");
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  afterAll(() => server.close().closeAllConnections());
  return { oidc, listen: () => new Promise((resolve) => server.listen(port, "127.0.0.1", resolve)) };
}

/** Goes through single sign-on without a browser. Gives the session's headers, or the error that the server named. */
export async function signOn(url, login) {
  const cookies = new Map();
  const visit = async (address, init = {}) => {
    const headers = { cookie: [...cookies.values()].join("; "), ...init.headers };
    const response = await fetch(address, { ...init, headers, redirect: "manual" });
    for (const line of response.headers.getSetCookie()) cookies.set(line.split("=")[0], line.split(";")[0]);
    return response;
  };
  const follow = async (address, init = {}) => new URL((await visit(address, init)).headers.get("location"), address);

  const json = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
  const started = await (await visit(`${url}/api/auth/sign-in/sso`, json)).json();
  const form = await follow(started.url);
  const callback = await follow(await follow(form, { method: "POST", body: new URLSearchParams({ login }) }));
  const error = (await follow(callback)).searchParams.get("error");
  const cookie = cookies.get("counterfoil.session_token");
  return cookie ? { headers: { cookie, origin: url } } : { error };
}
