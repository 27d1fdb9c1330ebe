import { createTransport } from "nodemailer";

export interface Mail {
  smtpUrl: string;
  from: string;
}

const TIMEOUT_MS = 10_000;

export async function sendMail(
  { smtpUrl, from }: Mail,
  message: { to: string; subject: string; text: string; messageId?: string },
): Promise<void> {
  const timeouts = { connectionTimeout: TIMEOUT_MS, greetingTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS };
  await createTransport({ url: smtpUrl, ...timeouts }).sendMail({
    ...message,
    from,
    // So that an out-of-office reply does not answer it.
    headers: { "Auto-Submitted": "auto-generated" },
  });
}
