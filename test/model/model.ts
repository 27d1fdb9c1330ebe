/**
 * The gate's contract for one tenant, written apart from the product and sharing no code with it.
 * Times are in milliseconds. Each method returns the answer that the API must give.
 */
export class Model {
  now = 0;
  latestEvent = 0;
  requests = [];
  receipts = [];
  events = [];

  log(type) {
    this.events.push(type);
    this.latestEvent = Math.max(this.latestEvent, this.now);
  }

  get isBehind() {
    return this.latestEvent - this.now > 1000;
  }

  lapse(record) {
    if (!["pending", "unused"].includes(record?.state) || this.now < record.expiresAt) return;
    this.log(record.state === "pending" ? "request.expired" : "receipt.expired");
    record.state = "expired";
  }

  sweep() {
    for (const record of [...this.requests, ...this.receipts]) this.lapse(record);
  }

  get(request) {
    this.lapse(request);
    this.lapse(request.receipt);
    return `${request.state} ${request.receipt?.state}`;
  }

  propose(key, { action, idempotencyKey, approvers, requestTtl, receiptTtl }) {
    if (!covers(key, action)) return "PERMISSION_REJECTED";
    if (action.n < 0) return "SCHEMA_REJECTED";
    const earlier =
      idempotencyKey &&
      this.requests.find((r) => r.idempotencyKey === idempotencyKey && r.action.actor === action.actor);
    if (earlier) return same(earlier.action, action) ? this.get(earlier) : "CONFLICT";
    if (this.isBehind) return "CLOCK_ROLLBACK";
    this.requests.push({
      action,
      idempotencyKey,
      approvers,
      receiptTtl,
      state: "pending",
      expiresAt: this.now + requestTtl * 1000,
    });
    this.log("request.proposed");
    return "pending undefined";
  }

  decide(person, request, decision) {
    if (!mayDecide(person, request)) return "PERMISSION_REJECTED";
    this.lapse(request);
    if (request.state !== "pending") return `CONFLICT ${request.state}`;
    if (decision === "approve" && this.isBehind) return "CLOCK_ROLLBACK";
    request.state = decision === "approve" ? "approved" : "rejected";
    this.log(`request.${request.state}`);
    if (decision === "approve") {
      request.receipt = {
        request,
        by: person,
        state: "unused",
        issuedAt: this.now,
        expiresAt: this.now + request.receiptTtl * 1000,
      };
      this.receipts.push(request.receipt);
      this.log("receipt.issued");
    }
    return this.get(request);
  }

  cancel(key, request) {
    if (!covers(key, request.action)) return "PERMISSION_REJECTED";
    this.lapse(request);
    if (request.state === "pending") {
      request.state = "cancelled";
      this.log("request.cancelled");
    }
    return request.state === "cancelled" ? this.get(request) : `CONFLICT ${request.state}`;
  }

  revoke(person, receipt) {
    if (person !== receipt.request.action.actor && !mayDecide(person, receipt.request)) return "PERMISSION_REJECTED";
    this.lapse(receipt);
    if (receipt.state === "unused") {
      receipt.state = "revoked";
      this.log("receipt.revoked");
    }
    return receipt.state === "revoked" ? "revoked" : `CONFLICT ${receipt.state}`;
  }

  /** Returns the answer, and the receipt that the reply may name. */
  consume(key, { action, receipt: named, approvers, attemptId }) {
    const refuse = (answer) => {
      this.log("consume.refused");
      return { answer };
    };
    if (!covers(key, action)) return refuse("PERMISSION_REJECTED");
    if (action.n < 0) return refuse("SCHEMA_REJECTED");
    if (this.isBehind) return refuse("CLOCK_ROLLBACK");

    const approverFits = (r) => !approvers || approvers.includes(r.by);
    const isFrozen = this.freeze && action.tool === "pay";
    const usable = (r) =>
      !isFrozen && r.state === "unused" && r.issuedAt <= this.now && this.now < r.expiresAt && approverFits(r);
    const twins = this.receipts.filter((r) => same(r.request.action, action)).sort((a, b) => a.issuedAt - b.issuedAt);
    const won =
      attemptId && this.receipts.find((r) => r.attemptId === attemptId && r.request.action.actor === action.actor);
    const wouldTakeAnother = won && twins.includes(named) && usable(named);
    const receipt = wouldTakeAnother ? won : (named ?? (won || twins.find(usable) || twins.at(-1)));

    const deny = (answer, shown) => {
      this.log("consume.denied");
      return { answer, receipt: shown };
    };
    if (!receipt) return deny("DENY_UNKNOWN");
    const approved = receipt.request.action;
    if (approved.actor !== action.actor || !covers(key, approved)) return deny("DENY_SCOPE");
    this.lapse(receipt);
    if (receipt.state === "consumed") {
      const isRetry =
        !isFrozen &&
        won &&
        (named ?? won) === won &&
        won.key === key &&
        same(approved, action) &&
        this.now < won.expiresAt;
      return deny(isRetry ? "DENY_USED again" : "DENY_USED", receipt);
    }
    if (receipt.state !== "unused") return deny(`DENY_${receipt.state.toUpperCase()}`, receipt);
    if (!same(approved, action)) {
      receipt.state = "invalidated";
      this.log("receipt.invalidated");
      return deny("DENY_CHANGED", receipt);
    }
    if (!approverFits(receipt)) return deny("DENY_APPROVER", receipt);
    if (isFrozen) return deny("DENY_FROZEN", receipt);
    if (!usable(receipt)) return refuse("CLOCK_ROLLBACK");
    Object.assign(receipt, { state: "consumed", key, attemptId });
    this.log("receipt.consumed");
    return { answer: "ALLOW", receipt };
  }
}

const same = (a, b) => a.actor === b.actor && a.tool === b.tool && a.n === b.n;
const covers = (key, { tool }) => key === "wide" || tool === "pay";
const mayDecide = (person, { action, approvers }) =>
  person !== action.actor && (!approvers || approvers.includes(person));
