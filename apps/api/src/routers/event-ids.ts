/** Events are numbered across all tenants, so the gaps in one tenant's numbers would show how busy the others are. */
import { createCipheriv, createDecipheriv, hkdfSync } from "node:crypto";
import { Refusal } from "@counterfoil/core";
import type { Page, PageQuery } from "@counterfoil/db/postgres";
import type { AuditEvent } from "@counterfoil/db/search";

// An id is one AES block, so ECB gives the same event the same opaque id each time.
const CIPHER = "aes-128-ecb";

function reveal(key: Buffer, id: string): number {
  const hex = /^evt_([0-9a-f]{32})$/.exec(id)?.[1];
  const block = hex ? createDecipheriv(CIPHER, key, null).setAutoPadding(false).update(hex, "hex") : undefined;
  if (block?.readBigUInt64BE(0) !== 0n)
    throw new Refusal("INVALID_INPUT", "cursor: must be the nextCursor of an earlier page. Start from the first page.");
  return Number(block.readBigUInt64BE(8));
}

/** Fetches a page of events, with opaque ids in its items and its cursors. */
export async function withOpaqueIds<Event extends AuditEvent>(
  secret: string,
  { cursor }: Pick<PageQuery<string>, "cursor">,
  list: (cursor: number | undefined) => Promise<Page<Event>>,
): Promise<{ items: (Omit<Event, "id"> & { id: string })[]; nextCursor: string | null }> {
  const key = Buffer.from(hkdfSync("sha256", secret, "", "counterfoil event ids", 16));
  const { items, nextCursor } = await list(cursor ? reveal(key, cursor) : undefined);
  const cipher = createCipheriv(CIPHER, key, null);
  const hide = (id: number): string => `evt_${cipher.update(id.toString(16).padStart(32, "0"), "hex", "hex")}`;
  return {
    items: items.map((event) => ({ ...event, id: hide(event.id) })),
    nextCursor: nextCursor === null ? null : hide(nextCursor),
  };
}
