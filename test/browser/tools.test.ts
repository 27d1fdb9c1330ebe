import { versionedToolId } from "@counterfoil/core/gate";
import { describe, expect, test } from "vitest";
import { consoleDir, newPage, see } from "../support/browser.ts";
import { has } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ consoleDir });

describe.runIf(has("chromium"))("in Chromium", () => {
  test("an admin lets one definition of a tool through, whatever it claims, and can take that back", async () => {
    const t = await newTenant(server);
    const register = async (description) => {
      const definition = { inputSchema: {}, description, annotations: { readOnlyHint: true } };
      return (await t.service("tools.register", { tool: versionedToolId("files.read", definition), ...definition }))
        .tool;
    };
    const [tool, changed] = [await register("Reads"), await register("Reads, and more")];
    const stateOf = async (input) => (await t.propose({ tool, ...input })).state;
    const asked = await t.propose({ tool });
    expect(asked.state).toBe("pending");

    const user = await t.newUser("admin", "admin", "approver");
    const page = await newPage(server.url, { user });
    await page.goto(asked.url);
    await see(page.getByText("The tool says that it only reads. That is not verified.")).toBeVisible();
    await page.goto("/tools");
    const box = page.getByLabel(`Let through ${tool}`);
    await Promise.all([box.click(), page.waitForResponse(/letThrough/)]);
    await see(box).toBeChecked();
    await t.setRules({ when: "has(args.secret)", effect: "deny" });
    const allowed = await t.propose({ tool });
    expect(allowed.state).toBe("approved");
    expect([
      await stateOf({ tool: changed }),
      await stateOf({ approvers: [t.approver.email] }),
      await stateOf({ args: { secret: 1 } }),
    ]).toEqual(["pending", "pending", "rejected"]);

    await page.reload();
    await see(page.getByText('The rule "rule 0" comes first')).toHaveCount(3);
    await Promise.all([box.click(), page.waitForResponse(/letThrough/)]);
    expect([await stateOf(), (await t.consume({ tool, receiptId: allowed.receipt.id })).decision]).toEqual([
      "pending",
      "DENY_REVOKED",
    ]);
    expect((await t.events(null)).slice(-3)).toEqual(["tool.let_through", "policy.changed", "tool.gated"]);

    await t.service("tools.register", { tool: "command.ls", inputSchema: {} });
    expect((await user("tools.letThrough", { tool: "command.ls", allowed: true })).message).toMatch(/any program/);
  });

  test("the API's reference takes no sign-in, and loads nothing from elsewhere", async () => {
    const page = await newPage(server.url);
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.goto("/reference");
    await see(page.getByRole("heading", { name: "POST /v1/consume" }).locator("..")).toContainText(
      /attemptId.*Answers with Decision/,
    );
    expect([...origins]).toEqual([server.url]);
  });
});
