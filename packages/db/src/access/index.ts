export { type Freeze, freeze, liftFreeze, listFreezes } from "./freezes.ts";
export {
  acceptInvitation,
  findInvitation,
  invite,
  isInvited,
  listInvitations,
  revokeInvitation,
} from "./invitations.ts";
export { createKey, type KeyView, listKeys, noteKeysUsed, revokeKey, rotateKey } from "./keys.ts";
export { addPasskey, listPasskeys, removePasskey, resetPasskeys } from "./passkeys/manage.ts";
export { assertionOptions, registrationOptions } from "./passkeys/options.ts";
export {
  type Account,
  changePassword,
  dropUnprovedPassword,
  findAccount,
  findAccountById,
  finishPasswordReset,
  lockAccount,
  recordForAccount,
} from "./people/accounts.ts";
export { createTenant, requireTenant } from "./people/create-tenant.ts";
export { createUser, joinByDomain } from "./people/join.ts";
export { membershipsOfSession } from "./people/session.ts";
export { completeSetup, issueSetupToken, needsSetup, requireSetupToken } from "./people/setup.ts";
export { updateMember } from "./people/update.ts";
export { previewPolicy } from "./policy/preview.ts";
export { getPolicy, listPolicies, setPolicy } from "./policy/versions.ts";
export { letThrough } from "./tools/let-through.ts";
export { listTools } from "./tools/list.ts";
