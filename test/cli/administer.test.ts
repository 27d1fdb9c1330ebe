import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newDataDir, run } from "../support/commands.ts";
import { answerOf, httpCaller, postAuth } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant, PASSWORD, tokenOf } from "../support/tenant.ts";

const server = await startServer();
const env = { DATABASE_URL: server.databaseUrl, COUNTERFOIL_PUBLIC_URL: server.url };
const inTenant =
  ({ slug }) =>
  (args, stdin = "") =>
    run(`${args} --tenant ${slug}`, env, stdin);

test("a policy goes from a file, through a dry run, into force, and back to the same text", async () => {
  const t = await newTenant(server);
  const [cli, file] = [inTenant(t), join(newDataDir(), "policy.yaml")];
  const source = "# Größere Beträge\nrules:\n  - name: large\n    when: amount > 500\n    effect: deny\n";
  await t.propose({ args: { amount: 900 } });
  writeFileSync(file, `\ufeff${source.replaceAll("\n", "\r\n")}`);
  expect((await cli(`policy apply ${file} --dry-run`)).stdout).toMatch(/-> deny \(large\)\n.*1 of the last 1/);
  expect((await cli("policy export")).stdout).toContain("rules: []");
  expect((await cli(`policy apply ${file}`)).stdout).toBe("Version 1 is in force.\n");
  expect((await cli(`policy apply ${file}`)).stdout).toContain("Nothing changed");
  expect((await t.propose({ args: { amount: 900 } })).state).toBe("rejected");

  for (const [content, cause] of [
    [Buffer.from(source, "latin1"), "UTF-8"],
    [Buffer.from("rules: []", "utf16le"), "UTF-8"],
    ["", "empty"],
    ["#".repeat(600_000), "larger"],
  ]) {
    writeFileSync(file, content);
    expect(await cli(`policy apply ${file}`)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  }
  expect((await cli("policy export")).stdout).toBe(source);
});

test("a freeze is made, listed as inert text, and lifted", async () => {
  const t = await newTenant(server);
  const cli = inTenant(t);
  await t.approved();
  expect((await cli("freeze create --tool any --tool other")).stderr).toContain("Give it once");
  await cli("freeze create --actor bot --comment \x1b[2Jleak");
  expect(answerOf(await t.consume())).toBe("DENY_FROZEN");
  const { stdout } = await cli("freeze list");
  expect(stdout).toMatch(/actor bot\t.*<U\+001B>\[2Jleak\n$/);
  await cli(`freeze lift ${stdout.split("\t")[0]}`);
  expect(answerOf(await t.consume())).toBe("ALLOW");
});

test("a key is rotated and revoked", async () => {
  const t = await newTenant(server);
  const cli = inTenant(t);
  const next = JSON.parse(
    (await cli(`key rotate ${t.service.id} --overlap-hours 0 --expires-in-days 7 --json`)).stdout,
  );
  const consume = async () =>
    answerOf(
      await httpCaller(server.url, { authorization: `Bearer ${next.key}` })("receipts.consume", {
        tool: "any",
        args: {},
      }),
    );
  expect([answerOf(await t.consume()), await consume()]).toEqual(["UNAUTHENTICATED", "DENY_UNKNOWN"]);
  await cli(`key revoke ${next.id}`);
  expect([await consume(), (await cli("key list")).stdout]).toEqual([
    "UNAUTHENTICATED",
    expect.stringMatching(/revoked.*\n.*until/),
  ]);
  expect((await cli("key create --name x --max-pending many")).stderr).toContain("--max-pending: ");
});

test("a person is invited, changed, recovered and deactivated", async () => {
  const t = await newTenant(server);
  const [cli, email] = [inTenant(t), `new@${t.slug}.example`];
  const invitation = (await cli(`user invite --email ${email} --role approver --group finance`)).stdout;
  await httpCaller(server.url)("invitations.accept", { token: tokenOf(invitation), password: PASSWORD });
  await cli(`user update --email ${email} --role approver,auditor`);
  expect((await cli(`user reset-passkeys --email ${email}`)).stdout).toContain("Removed 0");
  const token = tokenOf((await run(`user reset-password --email ${email}`, env)).stdout);
  expect((await postAuth(server.url, "reset-password", { token, newPassword: "another long password" })).status).toBe(
    200,
  );
  await cli(`user deactivate --email ${email}`);
  expect((await cli("user list")).stdout).toContain(`${email}\tdeactivated\tapprover,auditor\tfinance\t0 passkeys\n`);
});

test("an account joins another tenant only with its own password", async () => {
  const { approver } = await newTenant(server);
  const create = (cli, password) =>
    cli(`user create --email ${approver.email} --role admin --password-stdin`, password);
  const cli = inTenant(await newTenant(server));
  expect((await create(cli, "not their password")).stderr).toContain("user invite");
  expect((await approver("me")).tenants).toHaveLength(1);
  await create(cli, PASSWORD);
  expect((await approver("me")).tenants).toHaveLength(2);
});
