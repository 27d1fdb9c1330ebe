export { type Action, changedPaths, toAction } from "./action.ts";
export { normalizeActor } from "./actor.ts";
export {
  type Ability,
  abilities,
  badKey,
  type Caller,
  type Key,
  type Role,
  refuseScope,
  roles,
  type Subject,
  type User,
} from "./caller.ts";
export { CLOCK_SLACK_MS, type Clock, clockRollback, hasRolledBack } from "./clock.ts";
export { differingFields, type Expected, editOf, refuseStale } from "./edit.ts";
export * as field from "./fields.ts";
export { toRefusal } from "./fields.ts";
export { fingerprintOf } from "./fingerprint.ts";
export { type EffectOutcome, judgeReport, outcomes } from "./outcome.ts";
export {
  base64url,
  challengeOf,
  type Evidence,
  type Intent,
  type Proof,
  proof,
  type Statement,
  verifyEvidence,
} from "./passkey/evidence.ts";
export { type Attestation, attestation, verifyRegistration } from "./passkey/registration.ts";
export {
  type Attempt,
  chooseReceipt,
  type Denial,
  denials,
  isSameAttempt,
  type ReceiptState,
  receiptStates,
  refuseHandler,
  refuseRevoker,
  revoke,
  ruleOnAttempt,
} from "./receipt.ts";
export {
  againKey,
  approvedBy,
  cancel,
  decide,
  type RequestState,
  refuseDecider,
  refuseReader,
  refuseWithdrawer,
  requestStates,
  type Verdict,
  verdicts,
} from "./request.ts";
export { CAUSES, type Cause, type Rewind } from "./rewind.ts";
export {
  type Audience,
  actorApprovals,
  awaited,
  type Blocked,
  describeBlocked,
  eligibleRelations,
  isLockedOut,
  MAX_PASSKEY_FAILURES,
  type Person,
  type Terms,
  whyBlocked,
} from "./terms.ts";
export { definitionDigest, refuseDefinition, type ToolDefinition, versionedToolId } from "./tool.ts";
export { toolName } from "./tool-name.ts";
