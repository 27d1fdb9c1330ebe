import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { afterAll } from "vitest";

/** A real SMTP server on loopback. It answers an address in `refusals` with that code. Call it at a file's top level. */
export async function startMailbox() {
  const mailbox = [];
  const refusals = new Map();
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _session, done) =>
      done(refusals.has(address) ? Object.assign(new Error("No"), { responseCode: refusals.get(address) }) : undefined),
    async onData(stream, { envelope }, done) {
      mailbox.push({
        to: envelope.rcptTo[0].address,
        body: (await text(stream)).replaceAll("=\r\n", "").replaceAll("=3D", "="),
      });
      done();
    },
  });
  await new Promise((resolve) => smtp.listen(0, "127.0.0.1", resolve));
  afterAll(() => smtp.close());
  const mail = { smtpUrl: `smtp://127.0.0.1:${smtp.server.address().port}`, from: "gate@example.com" };
  return { mailbox, refusals, mail };
}
