/** Anyone can make a Google account with a mailbox that they once had. Only `hd` shows that a company runs the account. */
import getPort from "get-port";
import { expect, test } from "vitest";
import { httpCaller } from "../support/http.ts";
import { newProvider, signOn } from "../support/oidc.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const port = await getPort();
const claimsBySubject = new Map();
const google = await newProvider(`http://localhost:${port}/api/auth/callback/oidc`, {
  issuer: "https://accounts.google.com",
  // Google puts these claims in the ID token.
  conformIdTokenClaims: false,
  claims: { email: ["email", "email_verified", "hd"], profile: ["name"] },
  findAccount: (_, sub) => ({
    accountId: sub,
    claims: () => ({ sub, email_verified: true, ...claimsBySubject.get(sub) }),
  }),
});
await google.listen();
const server = await startServer({
  port,
  oidc: { ...google.oidc, domain: { name: "corp.example", tenant: "corp", roles: ["approver"] } },
});
const t = await newTenant(server, "corp");
const admin = await t.newUser("admin", "admin");

function signOnAs(claims, subject = claims.email) {
  claimsBySubject.set(subject, claims);
  return signOn(server.url, subject);
}
const meOf = ({ headers }) => httpCaller(server.url, headers)("me");
const REFUSED = { error: "unmanaged_account" };

test("the company's own account joins by domain", async () => {
  const session = await signOnAs({ email: "Dana@Corp.example", hd: "corp.example" });
  expect(await meOf(session)).toMatchObject({ email: "dana@corp.example", tenant: "corp", roles: ["approver"] });
});

test.each([undefined, "", "other.example", "sub.corp.example"])(
  "a company address with hd %j does not join",
  async (hd) => {
    expect(await signOnAs({ email: "leaver@corp.example", hd })).toEqual(REFUSED);
    expect(await server.sql("select from counterfoil.users where email = 'leaver@corp.example'")).toEqual([]);
  },
);

test("a personal account is not linked to an account here that has its address", async () => {
  const { approver: outsider } = await newTenant(server);
  for (const { email } of [admin, outsider]) expect(await signOnAs({ email })).toEqual(REFUSED);
  expect(await t.events(null)).not.toContain("user.linked");
});

test("an account that has left the company's Workspace no longer signs in, under any address", async () => {
  expect(await signOnAs({ email: "erin@corp.example", hd: "corp.example" }, "erin")).toHaveProperty("headers");
  for (const email of ["erin@corp.example", "erin@gmail.com"])
    expect(await signOnAs({ email }, "erin")).toEqual(REFUSED);
});

test("an invitation admits Gmail and another company's account, but not a personal account on another address", async () => {
  const guests = [
    { email: "guest@gmail.com" },
    { email: "guest@partner.example", hd: "partner.example" },
    { email: "former@partner.example" },
  ];
  const errors = [];
  for (const claims of guests) {
    await admin("invitations.create", { email: claims.email, roles: ["auditor"] });
    errors.push((await signOnAs(claims)).error);
  }
  expect(errors).toEqual([undefined, undefined, REFUSED.error]);
});
