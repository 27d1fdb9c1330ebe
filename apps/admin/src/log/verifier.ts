/** A module of its own, so that only this part of core is loaded, and only when a proof is checked. */
export { openCheckpoint, parseKey, verify } from "@counterfoil/core/audit";
