import { currentTenant } from "@/api/tenant.ts";

/** The public key and checkpoint that this browser last verified. Later proofs must be consistent with them. */
export interface Pinned {
  key: string;
  checkpoint: string;
  size: number;
}

const name = (): string => `counterfoil.log.${currentTenant()}`;

export const readPinned = (): Pinned | null => JSON.parse(localStorage.getItem(name()) ?? "null");
export const pin = (pinned: Pinned): void => localStorage.setItem(name(), JSON.stringify(pinned));
