import { signIn } from "@counterfoil/sdk/testing";
import getPort from "get-port";
import { describe, expect, test } from "vitest";
import { consoleDir, newPage, see } from "../support/browser.ts";
import { answerOf, httpCaller, postAuth } from "../support/http.ts";
import { has } from "../support/needs.ts";
import { newProvider } from "../support/oidc.ts";
import { startServer } from "../support/server.ts";
import { newTenant, PASSWORD, tokenOf } from "../support/tenant.ts";

const port = await getPort();
const provider = await newProvider(`http://localhost:${port}/api/auth/callback/oidc`);
const server = await startServer({
  port,
  consoleDir,
  oidc: { ...provider.oidc, domain: { name: "corp.example", tenant: "corp", roles: ["approver"] } },
});
const t = await newTenant(server, "corp");
const admin = await t.newUser("admin", "admin");
const whileDown = await postAuth(server.url, "sign-in/sso", {});
await provider.listen();

let stored = [];
async function signOn(login, from = "/") {
  const page = await newPage(server.url);
  await page.goto(from);
  await page.getByRole("button", { name: "Continue with single sign-on" }).click();
  await page.getByLabel("Login").fill(login);
  stored = await server.sql("select value from counterfoil.verifications");
  await page.keyboard.press("Enter");
  return page;
}
const hasAccount = async (email) =>
  (await server.sql("select from counterfoil.users where email = $1", [email])).length > 0;

test("a provider that is down at the start gets a clear answer, and passwords still work", () => {
  expect([whileDown.status, admin.headers.cookie]).toEqual([503, expect.stringContaining("session")]);
});

test("a callback that nobody began signs nobody in", async () => {
  const response = await fetch(`${server.url}/api/auth/callback/oidc?code=x&state=y`, { redirect: "manual" });
  expect(response.headers.get("location")).toContain(`${server.url}/sign-in?error=`);
  expect(response.headers.get("set-cookie") ?? "").not.toContain("session_token");
});

describe.runIf(has("chromium"))("single sign-on", () => {
  test("admits the configured domain, returns to the link, and respects deactivation", async () => {
    const request = await t.propose();
    const page = await signOn("Dana@Corp.example", request.url);
    await page.getByRole("button", { name: "Approve once" }).click();
    expect((await t.service("requests.wait", { id: request.id })).receipt.approvedBy).toEqual(["dana@corp.example"]);
    expect(await t.events(null)).toContain("user.joined SSO_DOMAIN");

    await admin("people.update", { email: "dana@corp.example", active: false });
    await see((await signOn("Dana@Corp.example")).getByText("not an active member")).toBeVisible();
  });

  test.each([
    ["stranger@elsewhere.example", "has not been invited"],
    ["stranger@notcorp.example", "has not been invited"],
    ["stranger@corp.example.evil.example", "has not been invited"],
    ["unverified@corp.example", "has not verified"],
  ])("turns away %s", async (email, message) => {
    await see((await signOn(email)).getByText(message)).toBeVisible();
    expect(await hasAccount(email)).toBe(false);
  });

  test("does not let an unverified address into an account that exists", async () => {
    const { email } = await t.newUser("unverified-boss", "admin");
    const page = await signOn(email);
    await see(page.getByRole("alert").first()).toContainText(/not verified|did not complete/);
    expect((await page.request.get("/trpc/me")).status()).toBe(401);
  });

  test.each(["guest@partner.example", "hire@corp.example"])(
    "admits the invited %s, who still has to accept",
    async (email) => {
      const { url } = await admin("invitations.create", { email, roles: ["auditor"] });
      const page = await signOn(email, url);
      await see(page.getByRole("heading", { name: "Join corp" })).toBeVisible();
      expect((await admin("people.list")).map((member) => member.email)).not.toContain(email);
      expect(JSON.stringify(stored)).not.toContain(tokenOf(url));
      await page.getByRole("button", { name: "Accept and join" }).click();
      await see(page.getByRole("heading", { name: "History" })).toBeVisible();
    },
  );

  test("shuts out another tenant's admin who made an account for the address first", async () => {
    const email = "erin@corp.example";
    const squatter = await (await newTenant(server)).newUser("admin", "admin");
    const token = tokenOf((await squatter("invitations.create", { email, roles: ["auditor"] })).url);
    await httpCaller(server.url)("invitations.accept", { token, password: PASSWORD });
    const stolen = httpCaller(server.url, await signIn(server.url, email, PASSWORD));
    expect((await stolen("me")).tenants).not.toContain("corp");

    await see((await signOn(email)).getByLabel("Organisation")).toContainText("corp");
    expect(answerOf(await stolen("me"))).toBe("UNAUTHENTICATED");
    await expect(signIn(server.url, email, PASSWORD)).rejects.toThrow();
  });

  test("keeps the password of an account that the operator made", async () => {
    await see((await signOn(admin.email)).getByRole("heading", { name: "Unsettled outcomes" })).toBeVisible();
    await expect(signIn(server.url, admin.email, PASSWORD)).resolves.toBeDefined();
    expect((await t.events(null)).at(-1)).toBe("user.linked");
  });
});
