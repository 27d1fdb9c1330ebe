/** Replays audit entries to check that the gate kept its rules. It keeps full state only for open requests. */
import { sha256 } from "#digest";
import type { Role } from "../gate/caller.ts";
import type { Evidence } from "../gate/passkey/evidence.ts";
import { type Audience, isQuorum, type Person, whyIneligible } from "../gate/terms.ts";
import { DigestSet } from "./digest-set.ts";
import type { Entry } from "./entry.ts";

interface OpenRequest extends Audience {
  fingerprint: string | undefined;
  stage: "pending" | "approved" | "issued";
  /** The approvals that count: each approver's email, and whether they signed with a passkey. */
  approvals: Map<string, boolean>;
  receiptId?: string | null;
  /** The period in which the request may be approved or, once issued, its receipt consumed. */
  fromMs: number;
  untilMs: number;
}

const ABOUT_A_REQUEST = /^(request|approval|receipt|outcome)\./;

const validityOf = ({ at, detail }: Entry): Pick<OpenRequest, "fromMs" | "untilMs"> => {
  const fromMs = Date.parse(at);
  return { fromMs, untilMs: fromMs + (detail.ttlSeconds ?? Number.POSITIVE_INFINITY) * 1000 };
};

export class LogReplay {
  readonly #tenant: string;
  /** The tenant's members by email. Undefined for a proof, whose entries cover one request and no role changes. */
  readonly #people: Map<string, Person & { isActive: boolean }> | undefined;
  /** Each passkey's id and owner, by the digest of its public key. */
  readonly #passkeys = new Map<string, { id: string | undefined; email: string }>();
  readonly #open = new Map<string, OpenRequest>();
  readonly #proposed = new DigestSet();

  constructor(tenant: string, isWholeLog: boolean) {
    this.#tenant = tenant;
    this.#people = isWholeLog ? new Map() : undefined;
  }

  actorOf({ requestId }: Entry): string | undefined {
    return this.#open.get(requestId ?? "")?.actor;
  }

  /** Applies the next entry, and returns the rule that it breaks, if any. The caller verifies passkey signatures. */
  apply(entry: Entry, evidence: Evidence | undefined): string | undefined {
    const { type, requestId, receiptId, detail } = entry;
    if (!requestId) return ABOUT_A_REQUEST.test(type) ? "it names no request" : void this.#applyAccessChange(entry);
    const open = this.#open.get(requestId);

    switch (type) {
      case "request.proposed": {
        if (!this.#proposed.add(requestId)) return "the request had been proposed before";
        const { actor = "", fingerprint, approvers = null, terms = null } = detail;
        this.#open.set(requestId, {
          actor,
          fingerprint,
          approvers,
          terms,
          stage: "pending",
          approvals: new Map(),
          ...validityOf(entry),
        });
        return undefined;
      }
      case "request.reassessed":
      case "approval.voided":
      case "approval.added":
      case "request.approved":
      case "request.rejected":
      case "request.cancelled":
      case "request.expired":
        return open?.stage === "pending"
          ? this.#applyToPending(entry, requestId, open, evidence)
          : "its request was not pending";
      case "receipt.issued":
        if (open?.stage !== "approved") return "its request was not approved, or had a receipt already";
        if (detail.fingerprint !== open.fingerprint) return "it is for another action than was approved";
        if (detail.ttlSeconds === undefined) return "it never expires";
        Object.assign(open, { stage: "issued", receiptId }, validityOf(entry));
        return undefined;
      case "receipt.consumed":
      case "receipt.invalidated":
      case "receipt.expired":
      case "receipt.revoked": {
        if (open?.stage !== "issued" || open.receiptId !== receiptId)
          return "its receipt was never issued, or was no longer unused";
        this.#open.delete(requestId);
        if (type !== "receipt.consumed") return undefined;
        if (detail.fingerprint !== open.fingerprint) return "it is for another action than was approved";
        const atMs = Date.parse(entry.at);
        return atMs >= open.fromMs && atMs < open.untilMs ? undefined : "it is outside the receipt's life";
      }
      case "request.erased":
        return open && "its request was not finished";
      default:
        return undefined;
    }
  }

  #applyToPending(
    entry: Entry,
    requestId: string,
    open: OpenRequest,
    evidence: Evidence | undefined,
  ): string | undefined {
    const { type, author, detail } = entry;
    const isApproval = type === "approval.added" || type === "request.approved";
    if (type === "request.reassessed") open.terms = detail.terms ?? null;
    else if (type === "approval.voided") open.approvals.delete(detail.name ?? "");
    else if (!isApproval) this.#open.delete(requestId);
    if (type === "request.approved") open.stage = "approved";

    if (!isApproval && !evidence) return undefined;
    if (detail.fingerprint !== open.fingerprint) return "it is for another action than was proposed";
    if (author.kind !== "user")
      return author.kind === "policy" && open.terms === null ? undefined : "it needed a person, and no person gave it";

    const { email } = author;
    if (evidence) {
      const { statement, publicKey } = evidence;
      if (this.#passkeys.get(sha256(publicKey))?.email !== email) return "the passkey was not this person's";
      const expected = [this.#tenant, email, requestId, open.fingerprint, isApproval ? "approve" : "reject"];
      const signed = statement.purpose === "decide" && [
        statement.tenant,
        statement.email,
        statement.requestId,
        statement.fingerprint,
        statement.decision,
      ];
      if (JSON.stringify(signed) !== JSON.stringify(expected)) return "the passkey signed something else";
    }
    if (!isApproval) return undefined;

    const person = this.#people
      ? this.#people.get(email)
      : { email, roles: ["approver" as const], groups: open.terms?.groups ?? [], isActive: true };
    if (!person?.isActive || whyIneligible(person, open)) return "this person was not one who could approve it";
    if (open.approvals.has(email)) return "this person had approved it already";
    if (!(Date.parse(entry.at) < open.untilMs)) return "the request had run out of time";
    open.approvals.set(email, evidence !== undefined);
    if (type === "approval.added") return undefined;
    if (open.terms?.passkey && [...open.approvals.values()].includes(false)) return "an approval lacks its passkey";
    return isQuorum([...open.approvals.keys()], open) ? undefined : "too few had approved it";
  }

  #applyAccessChange({ type, detail: { id, name: email = "", digest = "", roles = [], groups = [] } }: Entry): void {
    if (type === "passkey.added") this.#passkeys.set(digest, { id, email });
    else if (type === "passkey.removed" || type === "passkey.reset") {
      for (const [key, held] of this.#passkeys)
        if (held.email === email && (type === "passkey.reset" || held.id === id)) this.#passkeys.delete(key);
    } else if (type.startsWith("user.") && type !== "user.linked") {
      const isActive =
        type === "user.changed" ? (this.#people?.get(email)?.isActive ?? false) : type !== "user.deactivated";
      this.#people?.set(email, { email, roles: roles as Role[], groups, isActive });
    }
  }
}
