import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { accessibilityFaults, consoleDir, newPage, see } from "../support/browser.ts";
import { has } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ consoleDir });

/** A signed-in page whose browser has Chromium's virtual authenticator, with a passkey added through the console. */
async function withPasskey(user) {
  const page = await newPage(server.url, { user });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("WebAuthn.enable");
  const plugIn = async () => {
    const options = { protocol: "ctap2", transport: "usb", hasUserVerification: true, isUserVerified: true };
    const { authenticatorId } = await devtools.send("WebAuthn.addVirtualAuthenticator", { options });
    return (enabled) => devtools.send("WebAuthn.setAutomaticPresenceSimulation", { authenticatorId, enabled });
  };
  const create = async (name) => {
    await page.getByRole("button", { name: "Add a passkey" }).click();
    await page.getByLabel("Name").fill(name);
    await page.getByRole("button", { name: "Create passkey" }).click();
  };
  const setTouched = await plugIn();
  await page.goto("/account");
  await create("First");
  await see(page.getByRole("listitem")).toContainText("First");
  return Object.assign(page, { plugIn, create, setTouched });
}

/** Clicks Approve, with `change` applied to what the page then sends to one procedure. */
async function approve(page, request, procedure = "none", change = (input) => input) {
  await page.goto(request.url);
  await page.route(
    `**/trpc/${procedure}`,
    (route) => route.continue({ postData: change(route.request().postDataJSON()) }),
    { times: 1 },
  );
  const answered = page.waitForResponse("**/trpc/requests.decide");
  await page.getByRole("button", { name: "Approve once" }).click();
  return (await answered).status();
}

test.runIf(has("chromium"))(
  "two of three approve with passkeys; an assertion for anything else, or used before, does not count",
  { timeout: 120_000 },
  async () => {
    const t = await newTenant(server);
    const people = [t.approver, await t.newUser("bob", "approver"), await t.newUser("cat", "approver")];
    for (const { email } of people) await t.update({ email, groups: ["finance"] });
    await t.setRules({ name: "payouts", effect: "ask", groups: "finance", quorum: 2, passkey: true });
    const [ann, bob] = [await withPasskey(people[0]), await withPasskey(people[1])];
    const [request, twin] = [await t.propose(), await t.propose()];

    // Each is a real assertion from Chromium, for something other than approving this request.
    expect(await approve(ann, request, "passkeys.challenge", (intent) => ({ ...intent, requestId: twin.id }))).toBe(
      403,
    );
    await see(ann.getByRole("region", { name: "Your decision" })).toContainText("does not hold for this decision");
    expect(await approve(ann, request, "passkeys.challenge", (intent) => ({ ...intent, decision: "reject" }))).toBe(
      403,
    );

    let used = null;
    expect(await approve(ann, request, "requests.decide", (input) => (used = input))).toBe(200);
    const approvals = (page) => page.getByRole("region", { name: "Approvals" });
    await see(approvals(ann)).toContainText(
      /1 of 2.*"payouts".*2 approvers in finance.*approved with a passkey.*Waiting for bob@.*, cat@/,
    );
    expect(await accessibilityFaults(ann)).toEqual([]);
    expect((await people[0]("requests.decide", used)).refused).toBe("CONFLICT");
    expect((await people[1]("requests.decide", used)).refused).toBe("PERMISSION_REJECTED");
    expect((await people[0]("requests.decide", { ...used, id: twin.id })).refused).toBe("PERMISSION_REJECTED");
    expect((await t.consume()).decision).toBe("DENY_UNKNOWN");

    const cat = await newPage(server.url, { user: people[2] });
    await cat.goto(request.url);
    await see(cat.getByRole("link", { name: "Add a passkey" })).toBeVisible();
    await see(cat.getByRole("button", { name: "Reject" })).toBeEnabled();
    await see(cat.getByRole("button", { name: "Approve once" })).toBeDisabled();

    expect(await approve(bob, request)).toBe(200);
    await see(approvals(bob)).toContainText("2 of 2");
    expect((await t.consume()).decision).toBe("ALLOW");
    const downloading = bob.waitForEvent("download");
    await bob.getByRole("link", { name: "Download the passkey evidence" }).click();
    const file = await (await downloading).path();
    const { stdout } = await promisify(execFile)(process.execPath, ["examples/check-evidence.mjs", file]);
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).signed),
    ).toMatchObject(
      people
        .slice(0, 2)
        .map(({ email }) => ({ email, decision: "approve", requestId: request.id, fingerprint: request.fingerprint })),
    );

    writeFileSync(file, readFileSync(file, "utf8").replace(request.id, twin.id));
    await expect(promisify(execFile)(process.execPath, ["examples/check-evidence.mjs", file])).rejects.toThrow(
      /challenge/,
    );
  },
);

test.runIf(has("chromium"))("a second passkey is added, and the first removed, each with a passkey", async () => {
  const page = await withPasskey((await newTenant(server)).approver);
  await page.setTouched(false);
  const setSecondTouched = await page.plugIn();
  await page.create("Second");
  await see(page.getByText("One more step")).toBeVisible();
  await Promise.all([setSecondTouched(false), page.setTouched(true)]);
  await page.getByRole("button", { name: "Confirm" }).click();
  await page.getByRole("button", { name: "Remove First" }).click();
  await page.getByRole("button", { name: "Remove passkey" }).click();
  await see(page.getByRole("listitem")).toHaveText([/Second/]);
  expect(await page.getByRole("button", { name: /Remove/ }).count()).toBe(0);
});
