import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { accessibilityFaults, newPage, see, signInWithForm } from "../support/browser.ts";
import { newDataDir, run, serveForTest } from "../support/commands.ts";
import { has } from "../support/needs.ts";
import { PASSWORD } from "../support/tenant.ts";

const EXAMPLE = "examples/publish-report.mjs";

test("the README shows the example that is run here", () => {
  expect(readFileSync("README.md", "utf8")).toContain(readFileSync(EXAMPLE, "utf8"));
});

const canRun = has("curl", "chromium");

test.runIf(canRun)("from the first start to an action that an auditor finds", { timeout: 120_000 }, async () => {
  const env = { COUNTERFOIL_DATA_DIR: newDataDir() };
  const { url, setupLink } = await serveForTest(env);

  // The operator sets up, and creates a key.
  const admin = await newPage(url);
  await admin.goto(setupLink);
  await admin.getByLabel("Organisation").fill("Acme");
  await admin.getByLabel("Email").fill("admin@example.com");
  await admin.getByLabel("Password").fill(PASSWORD);
  expect(await accessibilityFaults(admin)).toEqual([]);
  await admin.getByRole("button", { name: "Create account" }).click();
  await see(admin.getByText("Nothing waits for you")).toBeVisible();
  const commands = await admin.locator("pre").innerText();
  await admin.getByRole("link", { name: "Create an API key" }).click();
  await admin.getByRole("button", { name: "New key" }).click();
  await admin.getByLabel("Name").fill("report-bot");
  expect(await accessibilityFaults(admin)).toEqual([]);
  await admin.getByRole("button", { name: "Create key" }).click();
  const key = await admin.getByRole("dialog").locator("pre").innerText();
  await admin.getByRole("button", { name: "Done" }).click();
  await admin.getByRole("button", { name: "New key" }).click();
  await see(admin.locator("body")).not.toContainText(key);
  await admin.keyboard.press("Escape");
  for (const role of ["approver", "auditor"]) {
    await run(`user create --tenant acme --email ${role}@example.com --role ${role} --password-stdin`, env, PASSWORD);
  }

  // A service proposes, and waits.
  const serviceEnv = { PATH: process.env.PATH, COUNTERFOIL_URL: url, COUNTERFOIL_KEY: key };
  const service = promisify(execFile)(process.execPath, [EXAMPLE], { env: serviceEnv });
  onTestFinished(() => service.child.kill());
  const announced = await new Promise((resolve) => service.child.stdout.once("data", resolve));

  // An approver follows its link, signs in and approves.
  const approver = await newPage(url);
  await approver.goto(/http\S+/.exec(announced)[0]);
  await signInWithForm(approver, "approver@example.com", "not the password");
  await see(approver.getByText("Invalid email or password")).toBeVisible();
  await signInWithForm(approver, "approver@example.com", PASSWORD);
  await see(approver.getByRole("heading", { level: 1 })).toHaveText("Report publish");
  await see(approver.getByRole("region", { name: "Arguments" })).toContainText(/reportId.*R-17.*visibility.*private/);
  await see(approver.getByRole("region", { name: "Reason" })).toContainText(/claim, not verified.*Quarterly report/);
  await see(approver.getByRole("region", { name: "Details" })).toContainText(/Fingerprint[0-9a-f]{64}/);
  await see(approver.getByText("23 h 59 min left")).toBeVisible();
  expect(service.child.exitCode).toBeNull();
  await approver.getByRole("button", { name: "Approve once" }).click();
  expect((await service).stdout).toBe(`${announced}Published R-17\nran\n`);
  await see(approver.getByRole("region", { name: "Receipt" })).toContainText("Consumed");

  // An auditor finds it.
  const auditor = await newPage(url);
  await auditor.goto("/");
  await signInWithForm(auditor, "auditor@example.com", PASSWORD);
  await see(auditor.getByRole("navigation", { name: "Main" }).getByRole("link")).toHaveText([
    "History",
    "Unsettled",
    "My requests",
    "Settings",
  ]);
  await auditor.getByRole("row", { name: /report-bot.*Consumed.*Succeeded.*approver@example\.com/ }).click();
  await auditor.getByRole("link", { name: "Its request" }).click();
  await see(auditor.getByRole("region", { name: "Timeline" }).getByRole("listitem")).toHaveText([
    /Proposed by the key report-bot/,
    /Approved by approver@example\.com/,
    /Receipt issued/,
    /Receipt consumed by the key report-bot/,
    /Succeeded/,
  ]);
  await auditor.getByRole("button", { name: "Sign out" }).click();
  await see(auditor.getByRole("heading", { name: "Sign in" })).toBeVisible();

  // The commands that the empty inbox showed work, until the key is revoked.
  const shell = async () => (await promisify(execFile)("sh", ["-c", commands], { env: serviceEnv })).stdout;
  expect(await shell()).toContain('"state":"pending"');
  await admin.getByRole("button", { name: "Revoke report-bot" }).click();
  await admin.getByRole("button", { name: "Revoke key" }).click();
  await see(admin.getByRole("row", { name: /report-bot/ })).toContainText("Revoked");
  expect(await shell()).toContain("UNAUTHENTICATED");

  await admin.goto(setupLink);
  await see(admin.getByText("The setup link works only once.")).toBeVisible();
});
