/** All that a notification says. Arguments, their fingerprint and free text have no place in it. */
import tlds from "tlds" with { type: "json" };
import { toolName } from "../gate/tool-name.ts";
import { toLine } from "../text/visible.ts";
import { type MessageType, TITLES } from "./kinds.ts";

export interface Message {
  type: MessageType;
  at: Date;
  tenant: string;
  /** The page to open. It takes a sign-in, and decides nothing. */
  url: string;
  checkpoint?: string;
  request?: { requestId: string; receiptId: string | null; actor: string; tool: string };
}

export function requestUrl(publicUrl: string, tenant: string, id: string): string {
  return `${publicUrl}/request?tenant=${tenant}&id=${id}`;
}

/** Most tools' names have a dot, so only those with a real top-level domain after one are taken for a domain. */
const TOP_LEVEL_DOMAIN = new RegExp(`\\.(${tlds.join("|")})(?!\\w)`, "i");

/** A name that a proposer chose, broken up if a mail or chat client would take it for a link. */
function inert(name: string, isActor = false): string {
  const line = toLine(name);
  const isDomain = isActor ? !line.includes("@") && /\.\p{L}{2}/u.test(line) : TOP_LEVEL_DOMAIN.test(line);
  return isDomain || /:\/\/|www\.|\.\w+[/?#:]/i.test(line) ? line.replace(/[.:]/g, "[$&]") : line;
}

function factsOf({ tenant, request, checkpoint }: Message): string[] {
  const action = request ? [`Tool: ${inert(toolName(request.tool))}`, `Actor: ${inert(request.actor, true)}`] : [];
  return [...action, `Organisation: ${tenant}`, ...(checkpoint ? [checkpoint] : [])];
}

/** In the shape that Standard Webhooks recommends. */
export function toWebhook({ type, at, tenant, url, request, checkpoint }: Message): object {
  return { type, timestamp: at.toISOString(), data: { tenant, ...request, checkpoint, url } };
}

/** Others' text goes only in `plain_text`, where Slack looks for no mention, link or emoji. */
export function toSlack(message: Message): object {
  const title = TITLES[message.type];
  const facts = factsOf(message).join("\n").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const link = `<${message.url.replaceAll("&", "&amp;")}|Open in Counterfoil>`;
  return {
    text: `${title} in ${message.tenant}${message.request ? `: \`${inert(toolName(message.request.tool))}\`` : ""}`,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      { type: "section", text: { type: "mrkdwn", text: `*${title}*  ${link}`, verbatim: true } },
      { type: "section", text: { type: "plain_text", text: facts, emoji: false } },
    ],
  };
}

/** Plain text, so there is no markup to inject. The subject has no actor, whose name could hold an encoded word. */
export function toMail(message: Message): { subject: string; text: string } {
  const { type, tenant, url, request } = message;
  const footer = request
    ? "Opening the link decides nothing. You get this mail because you may decide this request; you can turn it off on your account's page."
    : "Mail from Counterfoil reaches you.";
  return {
    subject: `[${tenant}] ${TITLES[type]}${request ? `: ${inert(toolName(request.tool))}` : ""}`,
    text: `${[TITLES[type], factsOf(message).join("\n"), url, footer].join("\n\n")}\n`,
  };
}
