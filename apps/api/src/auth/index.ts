export { createResetLink, hashPassword, verifyPassword } from "./password.ts";
export type { Oidc } from "./sso.ts";
