import { randomBytes } from "node:crypto";
import { v7 } from "uuid";

/** Ids sort by the time they were made, so they serve as page cursors and keep indexes compact. */
export function newId(prefix: string): string {
  return `${prefix}_${v7().replaceAll("-", "")}`;
}

/** A receipt's id names its tenant, so another tenant's receipt can be denied without reading their rows. */
export function newReceiptId(tenant: string): string {
  return newId(`rcp_${tenant}`);
}

export function tenantOfReceipt(id: string): string | undefined {
  return /^rcp_([a-z0-9-]+)_[0-9a-f]{32}$/.exec(id)?.[1];
}

/** 256 random bits: too many to guess, so a plain SHA-256 is enough to store them by. */
export function newSecret(): string {
  return randomBytes(32).toString("hex");
}
