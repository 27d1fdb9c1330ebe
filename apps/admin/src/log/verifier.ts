/** This file exists for code splitting: `proof.tsx` imports it only when the user verifies a proof. */
export { openCheckpoint, parseKey, verify } from "@counterfoil/core/audit";
