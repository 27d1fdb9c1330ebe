import { createHmac, randomUUID } from "node:crypto";
import { hashPassword } from "@counterfoil/api/auth";
import { createKey, createTenant, createUser, setPolicy, updateMember } from "@counterfoil/db/access";
import { signIn } from "@counterfoil/sdk/testing";
import { expect } from "vitest";
import { httpCaller } from "./http.ts";

export const PASSWORD = "correct horse battery";
const passwordHash = await hashPassword(PASSWORD);

export const verdictOn = ({ id, fingerprint }, decision = "approve") => ({ id, fingerprint, decision });
export const tokenOf = (link) => link.trim().split("#token=")[1];

/** What signing in gives, without the check of the password, which is slow by design. */
async function newSession(db, origin, secret, email) {
  const token = randomUUID();
  await db.$client.query(
    `insert into counterfoil.sessions (id, token, user_id, expires_at)
     select gen_random_uuid(), $1, id, now() + '12 hours' from counterfoil.users where email = $2`,
    [token, email],
  );
  const signature = createHmac("sha256", secret).update(token).digest("base64");
  return { origin, cookie: `counterfoil.session_token=${encodeURIComponent(`${token}.${signature}`)}` };
}

/** A new tenant with a service, an approver, and a tool named "any" that takes any arguments. */
export async function newTenant({ db, url, secret = undefined }, slug = `t${randomUUID().slice(0, 8)}`) {
  await createTenant(db, slug);
  const operator = { kind: "operator", tenant: slug };

  const newKey = async (grant = {}) => {
    const { key, id } = await createKey(db, operator, { name: "bot", ...grant });
    return Object.assign(httpCaller(url, { authorization: `Bearer ${key}` }), { key, id });
  };
  const newUser = async (name, ...roles) => {
    const email = `${name}@${slug}.example`;
    await createUser(db, slug, { email, passwordHash }, { roles });
    return Object.assign(
      httpCaller(url, await (secret ? newSession(db, url, secret, email) : signIn(url, email, PASSWORD))),
      { email },
    );
  };
  const service = await newKey({ actors: ["*"] });
  const approver = await newUser("approver", "approver");
  await service("tools.register", { tool: "any", inputSchema: {} });

  const propose = async (input = {}) => {
    const request = await service("requests.propose", { tool: "any", args: {}, ...input });
    expect(request.message).toBeUndefined();
    return request;
  };
  const decide = (request, decision = "approve", rest = {}) =>
    approver("requests.decide", { ...verdictOn(request, decision), ...rest });

  return {
    slug,
    service,
    approver,
    newKey,
    newUser,
    update: (change) => updateMember(db, operator, change),
    setRules: (...rules) =>
      setPolicy(db, operator, {
        source: JSON.stringify({ rules: rules.map((rule, n) => ({ name: `rule ${n}`, ...rule })) }),
      }),
    propose,
    decide,
    /** Proposes and approves. Returns the receipt. */
    approved: async (input = {}) => (await decide(await propose(input))).receipt,
    consume: (input = {}) => service("receipts.consume", { tool: "any", args: {}, ...input }),
    /** What the database holds of a request's events, oldest first. */
    async events(requestId) {
      const text =
        "select type, detail from counterfoil.events where tenant = $1 and request_id is not distinct from $2 order by id";
      const { rows } = await db.$client.query(text, [slug, requestId]);
      return rows.map(({ type, detail }) => (detail.code ? `${type} ${detail.code}` : type));
    },
  };
}
