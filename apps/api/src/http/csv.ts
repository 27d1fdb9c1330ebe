import type { View } from "@counterfoil/core/audit";
import { type Summary, summaryText } from "@counterfoil/core/display";
import { stringify } from "csv-stringify/sync";

const ACTION = ["state", "tool", "actor", "fingerprint"];

const SUMMARY = ["headline", "amount", "currency"];

const COLUMNS: Record<View, string[]> = {
  receipts: [
    ...["id", "requestId", ...ACTION, "approvedBy", "byPolicy", "issuedAt", "expiresAt", "closedAt"],
    ...["outcome", "outcomeDetail", "settledBy", "settleNote", "revokeComment", ...SUMMARY],
  ],
  requests: [
    ...["id", ...ACTION, "reason", "rule", "policyVersion", "denial", "createdAt", "expiresAt", "closedAt"],
    ...["decisions", "receipt.id", "receipt.state", "receipt.outcome", ...SUMMARY],
  ],
  decisions: [
    ...["id", "at", "by", "decision", "comment", "passkey", "voidedAt"],
    ...["requestId", "receiptId", ...ACTION, ...SUMMARY],
  ],
  events: [
    ...["id", "at", "type", "author.kind", "author.id", "author.email", "author.name", "author.version"],
    ...["requestId", "receiptId", "detail.code", "detail", ...SUMMARY],
  ],
};

// Finds a formula at the start of a cell, or after a semicolon, tab or line break, where some spreadsheets split
// despite the quotes.
const FORMULA = /(?<=^|[;\t\r\n])(?=[ "\p{Zs}]*[=+\-@＝＋－＠])/gu;

function asText(text: string): string {
  return text.replace(/(?![\t\r\n])\p{Cc}/gu, "\ufffd").replace(FORMULA, "'");
}

function withHeadlineText(row: Partial<Summary>): object {
  const { headline, glance = [] } = row;
  return { ...row, headline: headline && summaryText({ headline, glance }) };
}

/** Rows as CSV in which no cell is a formula. The first part of a file has the byte order mark and the headings. */
export function toCsv(view: View, rows: object[], isFirst: boolean): string {
  const text = stringify(rows.map(withHeadlineText), {
    columns: COLUMNS[view],
    header: isFirst,
    quoted_string: true,
    record_delimiter: "windows",
    cast: {
      // An amount is only digits, a sign and a point, and must stay a number for a spreadsheet to add it up.
      string: (text, { column }) => (column === "amount" ? { value: text, quoted_string: false } : asText(text)),
      boolean: String,
      date: (date) => date.toISOString(),
      object: (value) =>
        asText(
          Array.isArray(value) && value.every((item) => typeof item === "string")
            ? value.join(" ")
            : JSON.stringify(value),
        ),
    },
  });
  return isFirst ? `\ufeff${text}` : text;
}
