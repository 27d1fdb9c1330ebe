export { accounts, sessions, users, verifications } from "./sign-in.ts";
