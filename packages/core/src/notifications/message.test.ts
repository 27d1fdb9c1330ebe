import { expect, test } from "vitest";
import { type Message, toMail, toSlack } from "./message.ts";

const url = "https://gate.example/request?tenant=acme&id=req_1";
const about = (actor, tool = "refund.create@0123"): Message => ({
  ...{ type: "request.pending", at: new Date(0), tenant: "acme", url },
  request: { requestId: "req_1", receiptId: null, actor, tool },
});

test("a mail names the tool and the actor as they are", () => {
  const { subject, text } = toMail(about("ann@example.com"));
  expect(subject).toBe("[acme] Approval needed: refund.create");
  expect(text).toContain(`Tool: refund.create\nActor: ann@example.com\nOrganisation: acme\n\n${url}\n`);
});

test.each(["https://evil.example", "www.evil.example", "evil.example/login"])("%s makes no link", (name) => {
  const message = about(name, name);
  expect(JSON.stringify([toMail(message), toSlack(message)])).not.toContain("evil.example");
});

test.each(["approve-here.com", "sign-in.Corp.CO.UK", "files.zip", "see.this.app-"])(
  "a tool named like the domain %s makes no link",
  (name) => {
    const message = about("bot", `${name}@0123`);
    expect(JSON.stringify([toMail(message), toSlack(message)])).not.toContain(name);
    expect(toMail(message).text).toContain(name.replaceAll(".", "[.]"));
  },
);

test.each(["files.read_file", "mail.send", "billing.com_invoice"])("the tool %s keeps its name", (name) => {
  expect(toMail(about("bot", name)).subject).toBe(`[acme] Approval needed: ${name}`);
});

test("an actor's name adds no line, and stays out of the headers", () => {
  const { subject, text } = toMail(about("=?utf-8?q?x?=\r\nBcc: eve"));
  expect(subject).toBe("[acme] Approval needed: refund.create");
  expect(text).not.toMatch(/^Bcc/m);
});

test("in Slack, a name mentions nobody and nothing unfurls", () => {
  const slack = toSlack(about("<!channel> *now* &"));
  expect(slack).toMatchObject({
    text: expect.stringMatching(/^Approval needed in acme: `[\w.]+`$/),
    unfurl_links: false,
    blocks: [
      {
        text: {
          text: "*Approval needed*  <https://gate.example/request?tenant=acme&amp;id=req_1|Open in Counterfoil>",
        },
      },
      { text: { type: "plain_text", text: expect.stringContaining("Actor: &lt;!channel&gt; *now* &amp;\n") } },
    ],
  });
});
