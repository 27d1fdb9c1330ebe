/** Sends one message, once. Any failure becomes an `Attempt`, whose text never quotes the URL or the receiver's reply. */
import { once } from "node:events";
import { type Attempt, type Message, toMail, toSlack, toWebhook } from "@counterfoil/core/notifications";
import type { SealedDestination } from "@counterfoil/db/notifications";
import { Webhook } from "standardwebhooks";
import { type Mail, sendMail } from "../mail.ts";
import { type DestinationSetting, unseal } from "./destinations.ts";
import { Barred, post } from "./post.ts";

export interface NotifySetting extends DestinationSetting {
  publicUrl: string;
  mail?: Mail;
}

/** A webhook or Slack destination, or a person's mail address. */
export type Target = SealedDestination | string;

type Envelope = Message & { id: string };

const TIMEOUT_SECONDS = 10;

const FAULTS: Record<string, string> = {
  ECONNREFUSED: "The connection was refused.",
  ECONNRESET: "The connection was cut.",
  ENOTFOUND: "The host's name was not found.",
  EAUTH: "The mail server refused the user or password in COUNTERFOIL_SMTP_URL.",
  ESOCKET: "The connection to the mail server failed.",
};

const later = (result: string): Attempt => ({ state: "retrying", result });

function judgeStatus(status: number): Attempt {
  if (status >= 200 && status < 300) return { state: "delivered", result: `HTTP ${status}` };
  if (status === 410) return { state: "failed", result: "HTTP 410: the receiver is gone for good." };
  return later(status >= 300 && status < 400 ? `HTTP ${status}: redirects are not followed.` : `HTTP ${status}`);
}

function judgeFault(error: { code?: string; responseCode?: number; command?: string }): Attempt {
  const { code = "no code", responseCode = 0, command } = error;
  if (error instanceof Barred) return later(error.message);
  if (command === "RCPT TO" && responseCode >= 500)
    return { state: "failed", result: `SMTP ${responseCode}: the address was refused.` };
  return later(FAULTS[code] ?? (responseCode ? `SMTP ${responseCode}` : `It could not be sent (${code}).`));
}

async function toDestination(
  { secret, webhookNetworks: allowed = [] }: NotifySetting,
  destination: SealedDestination,
  message: Envelope,
  signal: AbortSignal,
): Promise<Attempt> {
  const credentials = await unseal(secret, destination);
  if (!credentials)
    return later("It was saved under another COUNTERFOIL_SECRET. Restore that, or add the destination again.");
  const body = JSON.stringify(destination.kind === "slack" ? toSlack(message) : toWebhook(message));
  const headers = credentials.signingSecret ? sign(credentials.signingSecret, message.id, body) : {};
  const url = new URL(credentials.url);
  return judgeStatus(await post({ tenant: destination.tenant, url, headers, body, allowed, signal }));
}

function sign(signingSecret: string, id: string, body: string): Record<string, string> {
  const now = new Date();
  return {
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": new Webhook(signingSecret).sign(id, now, body),
  };
}

async function toPerson({ mail }: NotifySetting, to: string, message: Envelope): Promise<Attempt> {
  if (!mail) return later("Mail is off. The operator can turn it on with COUNTERFOIL_SMTP_URL.");
  await sendMail(mail, { ...toMail(message), to, messageId: `<${message.id}@${mail.from.split("@")[1]}>` });
  return { state: "delivered", result: "The mail server accepted it." };
}

/** @param cancel Aborted here when time is up, or by the caller with a reason for the log. */
export async function send(
  setting: NotifySetting,
  target: Target,
  message: Envelope,
  cancel = new AbortController(),
): Promise<Attempt> {
  const { signal } = cancel;
  if (signal.aborted) return later(signal.reason);
  const timer = setTimeout(() => cancel.abort(`No answer in ${TIMEOUT_SECONDS} seconds.`), TIMEOUT_SECONDS * 1000);
  const cutShort = once(signal, "abort").then(() => later(signal.reason));
  const sending =
    typeof target === "string" ? toPerson(setting, target, message) : toDestination(setting, target, message, signal);
  return Promise.race([cutShort, sending.catch(judgeFault)]).finally(() => clearTimeout(timer));
}
