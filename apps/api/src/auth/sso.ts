import { field, type Role } from "@counterfoil/core/gate";
import {
  dropUnprovedPassword,
  findAccount,
  findAccountById,
  isInvited,
  joinByDomain,
  recordForAccount,
} from "@counterfoil/db/access";
import { betterAuth } from "better-auth/minimal";
import { genericOAuth } from "better-auth/plugins/generic-oauth";
import { type AuthSetting, authOptions } from "./auth-options.ts";

export interface Oidc {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** Anyone with a verified address in `name` may sign in, and joins `tenant` with `roles`. */
  domain?: { name: string; tenant: string; roles: Role[] };
}

const GOOGLE = /^(https:\/\/)?accounts\.google\.com$/;

/**
 * Google calls an address verified if the account's holder could once read its mail, as a former employee could.
 * It speaks for the present owner only at Gmail, or when the `hd` claim names the organisation that runs the account.
 *
 * @param requiredHd The only organisation that may speak for this address.
 */
function googleVouchesFor(email: string, hd: unknown, requiredHd: string | undefined): boolean {
  if (/@(gmail|googlemail)\.com$/.test(email)) return true;
  return typeof hd === "string" && (requiredHd ? hd.toLowerCase() === requiredHd : hd !== "");
}

/**
 * Single sign-on gets its own better-auth instance, with the same session table and cookie. It has to wait for the
 * provider's discovery document, which must not delay sessions and passwords.
 */
export function createSso(
  setting: AuthSetting,
  { issuer, clientId, clientSecret, domain }: Oidc,
): (request: Request) => Promise<Response> {
  const { store } = setting;
  const isInDomain = (email: string): boolean => domain !== undefined && email.endsWith(`@${domain.name}`);

  const { handler } = betterAuth({
    ...authOptions(setting),
    plugins: [
      genericOAuth({
        config: [
          {
            ...{
              providerId: "oidc",
              clientId,
              clientSecret,
              authentication: "basic",
              scopes: ["openid", "email", "profile"],
            },
            discoveryUrl: `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`,
            requireIdTokenVerification: true,
            // The issuer is part of the id. Otherwise, after a change of provider, another person with the same `sub`
            // would inherit the account.
            accountSubject: ({ profile }) => `${issuer} ${profile.sub}`,
            mapProfileToUser: ({ email }) => ({ name: email ?? "" }),
          },
        ],
      }),
    ],
    // Linking an account whose address is unverified is safe, because its password is deleted first.
    account: { encryptOAuthTokens: true, accountLinking: { requireLocalEmailVerified: false } },
    user: {
      async validateUserInfo({ user, source }) {
        const { data: email } = field.email.safeParse(user.email);
        if (!email || user.emailVerified !== true) return { error: "unverified_address" };
        const { iss = issuer, hd } = source.oauth?.profile ?? {};
        if (GOOGLE.test(String(iss))) {
          // A linked account keeps the address that it had here, whatever the provider calls it now.
          const claimed =
            (source.action === "sign-in" && (await findAccountById(store, String(user.id)))?.email) || email;
          if (!googleVouchesFor(claimed, hd, isInDomain(claimed) ? domain?.name : undefined))
            return { error: "unmanaged_account" };
        }
        if (source.action === "create-user")
          return isInDomain(email) || (await isInvited(store, email)) ? undefined : { error: "not_invited" };
        const account = source.action === "link-account" ? await findAccount(store, email) : undefined;
        if (account && !account.isVerified) await dropUnprovedPassword(store, account);
        if (account) await recordForAccount(store, account, "user.linked");
        return undefined;
      },
    },
    databaseHooks: {
      session: {
        create: {
          async before({ userId }) {
            const account = await findAccountById(store, userId);
            // Someone with an invitation joins through it, and gets its roles rather than the domain's.
            if (
              domain &&
              account &&
              isInDomain(account.email) &&
              !(await isInvited(store, account.email, domain.tenant))
            )
              await joinByDomain(store, domain.tenant, account, domain.roles);
          },
        },
      },
    },
  });
  return handler;
}
