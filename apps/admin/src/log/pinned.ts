import { currentTenant } from "@/api/tenant.ts";

/** What this browser has last verified: the auditor's copy of the key, and a checkpoint that later ones must continue. */
export interface Pinned {
  key: string;
  checkpoint: string;
  size: number;
}

const name = (): string => `counterfoil.log.${currentTenant()}`;

export const readPinned = (): Pinned | null => JSON.parse(localStorage.getItem(name()) ?? "null");
export const pin = (pinned: Pinned): void => localStorage.setItem(name(), JSON.stringify(pinned));
