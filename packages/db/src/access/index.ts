export { type Freeze, freeze, liftFreeze, listFreezes } from "./freezes.ts";
export { acceptInvitation, findInvitation } from "./invitations/accept.ts";
export { invite, isInvited, listInvitations, revokeInvitation } from "./invitations/manage.ts";
export { createKey } from "./keys/create.ts";
export { revokeKey } from "./keys/revoke.ts";
export { rotateKey } from "./keys/rotate.ts";
export { type KeyView, listKeys, noteKeysUsed } from "./keys/view.ts";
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
export { getPolicy, listPolicies } from "./policy/get.ts";
export { previewPolicy } from "./policy/preview.ts";
export { setPolicy } from "./policy/set.ts";
export { letThrough } from "./tools/let-through.ts";
export { listTools } from "./tools/list.ts";
