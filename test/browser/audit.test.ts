import { readFileSync } from "node:fs";
import { formatKey, verify } from "@counterfoil/core/audit";
import { expect, test } from "vitest";
import { challengeFor, enrol } from "../support/authenticator.ts";
import { accessibilityFaults, consoleDir, newPage, see } from "../support/browser.ts";
import { runSql } from "../support/database.ts";
import { logOf } from "../support/log.ts";
import { has } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ consoleDir });

test.runIf(has("chromium"))(
  "an auditor goes from an order number to a verified proof, and can change nothing",
  async () => {
    const t = await newTenant(server);
    const passkey = await enrol(t.approver, server.url);
    await t.approved({ args: { order: "8814" } });
    const request = await t.propose({ args: { order: "8841" } });
    await t.decide(request, "approve", { passkey: passkey.get(await challengeFor(t.approver, request)) });
    const { key } = logOf(server.db, t.slug);

    const page = await newPage(server.url, { user: await t.newUser("auditor", "auditor") });
    await page.goto("/");
    await page.getByRole("searchbox").fill("8841");
    await page.getByRole("searchbox").press("Enter");
    await see(page.locator("tbody tr")).toHaveCount(1);
    await page.locator("tbody tr").click();
    const proof = page.getByRole("region", { name: "Proof" });
    const verifyWith = async (text) => {
      await proof.getByLabel("The log's public key").fill(text);
      await proof.getByRole("button", { name: "Verify" }).click();
    };
    await verifyWith(formatKey({ ...logOf(server.db, "other").key, name: key.name }));
    await see(proof).toContainText("not signed by this key");
    await verifyWith(` ${formatKey(key)} `);
    await see(proof).toContainText(/Verified\. 4 entries.* 1 passkey signature holds/);
    expect(await accessibilityFaults(page)).toEqual([]);

    // The receipt is unused, so anyone else would find a button to revoke it.
    await see(page.locator("main button")).toHaveText([/Print/, /Download the proof/, /Raw JSON/]);
    const [download] = await Promise.all([page.waitForEvent("download"), proof.getByRole("button").click()]);
    expect((await verify([readFileSync(await download.path(), "utf8")], key)).signatures).toBe(1);

    await t.consume({ args: { order: "8841" } });
    await page.reload();
    await proof.getByRole("button", { name: "Verify" }).click();
    await see(proof).toContainText(/Verified\. 5 entries.*continues the one that this browser saw last/);

    await runSql(
      server.databaseUrl,
      `set session_replication_role = replica; update counterfoil.events set author = '{"kind":"system"}' where request_id = '${request.id}' and type = 'receipt.consumed'`,
    );
    await page.reload();
    await proof.getByRole("button", { name: "Verify" }).click();
    await see(proof).toContainText(/receipt\.consumed.*is not in the signed log/);
  },
);
