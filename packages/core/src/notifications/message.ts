/** Formats notifications for webhooks, Slack and email. They never include arguments, fingerprints or free text. */
import tlds from "tlds" with { type: "json" };
import { toolName } from "../gate/tool-name.ts";
import { toLine } from "../text/visible.ts";
import { type MessageType, TITLES } from "./kinds.ts";

export interface Message {
  type: MessageType;
  at: Date;
  tenant: string;
  /** A link to the console. It needs a sign-in, and opening it decides nothing. */
  url: string;
  checkpoint?: string;
  request?: { requestId: string; receiptId: string | null; actor: string; tool: string };
}

export function requestUrl(publicUrl: string, tenant: string, id: string): string {
  return `${publicUrl}/request?tenant=${tenant}&id=${id}`;
}

/** Most tool names contain a dot, so one counts as a domain only if a real top-level domain follows the dot. */
const TOP_LEVEL_DOMAIN = new RegExp(`\\.(${tlds.join("|")})(?!\\w)`, "i");

/** Rewrites an untrusted name as `evil[.]com` if a mail or chat client would turn it into a link. */
function defang(name: string, isActor = false): string {
  const line = toLine(name);
  const isDomain = isActor ? !line.includes("@") && /\.\p{L}{2}/u.test(line) : TOP_LEVEL_DOMAIN.test(line);
  return isDomain || /:\/\/|www\.|\.\w+[/?#:]/i.test(line) ? line.replace(/[.:]/g, "[$&]") : line;
}

function factsOf({ tenant, request, checkpoint }: Message): string[] {
  const action = request ? [`Tool: ${defang(toolName(request.tool))}`, `Actor: ${defang(request.actor, true)}`] : [];
  return [...action, `Organisation: ${tenant}`, ...(checkpoint ? [checkpoint] : [])];
}

/** Builds a webhook payload in the shape that the Standard Webhooks specification recommends. */
export function toWebhook({ type, at, tenant, url, request, checkpoint }: Message): object {
  return { type, timestamp: at.toISOString(), data: { tenant, ...request, checkpoint, url } };
}

/** The actor's name goes only in a `plain_text` block, where Slack does not parse mentions, links or emoji. */
export function toSlack(message: Message): object {
  const title = TITLES[message.type];
  const facts = factsOf(message).join("\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const link = `<${message.url.replaceAll("&", "&amp;")}|Open in Counterfoil>`;
  return {
    text: `${title} in ${message.tenant}${message.request ? `: \`${defang(toolName(message.request.tool))}\`` : ""}`,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      { type: "section", text: { type: "mrkdwn", text: `*${title}*  ${link}`, verbatim: true } },
      { type: "section", text: { type: "plain_text", text: facts, emoji: false } },
    ],
  };
}

/** Mail is plain text, to prevent markup injection. The subject omits the actor, which could be MIME-encoded. */
export function toMail(message: Message): { subject: string; text: string } {
  const { type, tenant, url, request } = message;
  if (type === "password.reset") {
    const text = `To choose a new password for Counterfoil, open this link within an hour of asking for it:\n\n${url}\n\nIf you did not ask for it, ignore this message.\n`;
    return { subject: TITLES[type], text };
  }
  const footer = request
    ? "Opening the link decides nothing. You get this mail because you may decide this request; you can turn it off on your account's page."
    : "Mail from Counterfoil reaches you.";
  return {
    subject: `[${tenant}] ${TITLES[type]}${request ? `: ${defang(toolName(request.tool))}` : ""}`,
    text: `${[TITLES[type], factsOf(message).join("\n"), url, footer].join("\n\n")}\n`,
  };
}
