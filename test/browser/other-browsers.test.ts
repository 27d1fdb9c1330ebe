import { expect, test } from "vitest";
import { consoleDir } from "../support/browser.ts";
import { has } from "../support/needs.ts";
import { firefox, webkit } from "../support/other-browsers.ts";
import { REFUND, refund } from "../support/refunds.ts";
import { startServer } from "../support/server.ts";
import { newTenant, PASSWORD } from "../support/tenant.ts";

const server = await startServer({ consoleDir });

async function signInApproveAndSearch(browser) {
  const t = await newTenant(server);
  await t.service("tools.register", REFUND);
  const action = refund("A-1042", 134075, { to: "billing@mıcrosoft.com", note: "استرداد 50 من أصل 500" });
  const request = await t.propose(action);
  const sees = (expected, script = "document.body.innerText") =>
    expect.poll(() => browser.evaluate(script), { timeout: 40_000 }).toMatch(expected);

  await browser.goto(request.url);
  await sees("Forgot your password?");
  for (const [name, text] of Object.entries({ email: t.approver.email, password: PASSWORD })) {
    await browser.click(`//input[@name="${name}"]`);
    await browser.type(text);
  }
  await browser.enter();
  await sees(/Refund 1,?340.75 EUR.*A-1042[\s\S]*Look closely[\s\S]*xn--mcrosoft-tkb.com/);

  await browser.alt("r");
  await sees(/^\s*Reject$/, "document.activeElement.innerText");
  const optionA = `new KeyboardEvent("keydown", { key: "å", code: "KeyA", altKey: true, bubbles: true })`;
  await browser.evaluate(`document.activeElement.dispatchEvent(${optionA})`);
  await sees(/^\s*Approve once null$/, "document.activeElement.innerText + ' ' + document.activeElement.ariaDisabled");
  await browser.enter();
  await sees("The service may now run exactly this action, once.");
  expect((await t.consume(action)).decision).toBe("ALLOW");
  await sees("The service used this receipt");

  await t.approved(refund("B-7"));
  await browser.click('//a[normalize-space()="History"]');
  await sees(/B-7[\s\S]*A-1042/);
  await browser.click('//input[@type="search"]');
  await browser.type("1,340.75");
  await browser.enter();
  await sees(/^(?![\s\S]*B-7)[\s\S]*A-1042[\s\S]*Consumed/);
}

test.runIf(has("firefox"))("sign-in, review, approval and history work in Firefox", async () => {
  await signInApproveAndSearch(await firefox());
});

test.runIf(has("webkit", "xvfb"))("sign-in, review, approval and history work in WebKit", async () => {
  await signInApproveAndSearch(await webkit());
});
