/** better-auth's own hash, so that it can check passwords that setup and the CLI stored. */
export { hashPassword } from "better-auth/crypto";
