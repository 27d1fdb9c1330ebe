import { readdirSync } from "node:fs";
import { signIn } from "@counterfoil/sdk/testing";
import { expect, test } from "vitest";
import { newDataDir, run } from "../support/commands.ts";
import { answerOf, httpCaller } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { PASSWORD } from "../support/tenant.ts";

const server = await startServer();
const env = { DATABASE_URL: server.databaseUrl };
await run(["tenant", "create", " Acme "], env);

test("user create takes what people type", async () => {
  const args = [
    "user",
    "create",
    "--tenant",
    "ACME",
    "--email",
    " Ann@Example.com",
    "--role",
    "Approver",
    "admin",
    "--role",
    "admin",
    "--password-stdin",
  ];
  expect((await run(args, env, `\ufeff${PASSWORD}\r\n`)).code).toBe(0);
  const ann = httpCaller(server.url, await signIn(server.url, "ann@example.com", PASSWORD));
  expect(await ann("me")).toMatchObject({ tenant: "acme", roles: ["approver", "admin"] });
  expect((await run(args, env, PASSWORD)).stderr).toContain("already a member");
});

test("key create prints only the key, with the grant that was asked for", async () => {
  const { stdout } = await run(
    "key create --tenant acme --name bot --actor a1,*@Example.com --tool report.* --can register --json",
    env,
  );
  const created = JSON.parse(stdout);
  expect(created).toMatchObject({ actors: ["a1", "*@example.com"], tools: ["report.*"], abilities: ["register"] });
  const service = httpCaller(server.url, { authorization: `Bearer ${created.key}` });
  expect(await service("tools.register", { tool: "report.x", inputSchema: {} })).toEqual({ tool: "report.x" });
  expect(answerOf(await service("requests.propose", { tool: "report.x", args: {}, actor: "a1" }))).toBe(
    "PERMISSION_REJECTED",
  );
  expect((await run("key create --tenant acme --name bot", env)).stdout).toMatch(/^cfk_\w+\n$/);
});

test("a mistyped data directory does not become a new database", async () => {
  const HOME = newDataDir();
  const { stderr } = await run("key create --tenant acme --name bot", { HOME, COUNTERFOIL_DATA_DIR: "~/typo" });
  expect([stderr, readdirSync(HOME)]).toEqual([expect.stringContaining(`no Counterfoil data in ${HOME}/typo`), []]);
});

const user = "user create --tenant acme --email bob@example.com --password-stdin";
test.each([
  ["tenant create acme", "", "already exists"],
  ["tenant create acme_corp", "", "SLUG: must be"],
  [`${user} --role owner`, PASSWORD, "--role: must be one of approver, auditor, admin"],
  [`${user} --role admin`, "short\n", "at least 12 characters"],
  [`${user} --role admin`, `${PASSWORD}\n${PASSWORD}\n`, "one line"],
  ["key create --tenant nowhere --name bot", "", 'no tenant "nowhere"'],
  ["key create --tenant acme --name bot --can decide", "", "--can: must be one of"],
  ["key create --tenant acme --name *", "", "--name: must not hold"],
  ["key create --tenant acme --name \x1b[2Jbot", "", "--name: must not hold invisible"],
])("%j is refused with its cause", async (args, stdin, cause) => {
  expect(await run(args, env, stdin)).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(cause) });
});
