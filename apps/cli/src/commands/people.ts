import { text } from "node:stream/consumers";
import { createResetLink, hashPassword, verifyPassword } from "@counterfoil/api/auth";
import { field } from "@counterfoil/core/gate";
import { createTenant, createUser, findAccount, invite, resetPasskeys, updateMember } from "@counterfoil/db/access";
import { type MemberRow, selectMembers } from "@counterfoil/db/gate";
import { z } from "zod";
import { withDatabase } from "../open-database.ts";
import { readSettings } from "../settings.ts";
import { type InTenant, inTenant, parse, printRows, toList, withData } from "./operator.ts";

interface PersonOptions extends InTenant {
  email: string;
  role?: string[];
  group?: string[];
}

const byEmail = z.object({ email: field.email });
const grantOf = ({ email, role, group }: PersonOptions): object => ({
  email,
  roles: toList(role),
  groups: toList(group),
});
const rowOf = ({ email, roles, groups, active, passkeys }: MemberRow): string[] => [
  email,
  active ? "active" : "deactivated",
  roles.join(),
  groups.join(),
  `${passkeys.length} passkeys`,
];

export function tenantCreate(typed: string): Promise<void> {
  const { slug } = parse(z.object({ slug: field.slug }), { slug: typed });
  return withDatabase(readSettings(process.env), "command", async (store) => {
    await createTenant(store, slug);
    console.log(`Created the tenant ${slug}.`);
  });
}

export async function userCreate(options: PersonOptions): Promise<void> {
  if (process.stdin.isTTY)
    throw new Error(
      'Pipe the password in, so that it is not shown: read -rs P; echo "$P" | counterfoil user create ...',
    );
  // Drop a final line end, which a shell or editor adds. Keep spaces, which may be part of the password.
  const typed = (await text(process.stdin)).replace(/[\r\n]+$/, "");
  if (/[\r\n\0\ufffd]/.test(typed)) throw new Error("The password must be one line of UTF-8 text.");
  const { email, password, ...grant } = parse(field.newMember.extend({ password: field.password }), {
    ...grantOf(options),
    password: typed,
  });
  await inTenant(options, async (store, { tenant }) => {
    // Another tenant's admin may have made an account for this address, and must not be let in by it.
    const account = await findAccount(store, email);
    if (account && !(account.passwordHash && (await verifyPassword({ hash: account.passwordHash, password })))) {
      throw new Error(
        `${email} already has an account, with another password. Invite them instead: counterfoil user invite`,
      );
    }
    await createUser(store, tenant, account ?? { email, passwordHash: await hashPassword(password) }, grant);
    console.log(`Added ${email} to ${tenant}, as ${grant.roles.join(", ")}.`);
  });
}

export function userInvite(options: PersonOptions): Promise<void> {
  const wanted = parse(field.newMember, grantOf(options));
  return inTenant(options, async (store, by, publicUrl) =>
    console.log((await invite(store, by, publicUrl, wanted)).url),
  );
}

export function userUpdate(options: PersonOptions, active?: boolean): Promise<void> {
  const change = parse(field.memberChange, { ...grantOf(options), active });
  return inTenant(options, async (store, by) => printRows([rowOf(await updateMember(store, by, change))]));
}

export function userList(options: InTenant): Promise<void> {
  return inTenant(options, async (store, { tenant }) => printRows((await selectMembers(store, tenant)).map(rowOf)));
}

export function userResetPassword(options: { email: string }): Promise<void> {
  const { email } = parse(byEmail, options);
  return withData(async (store, publicUrl) => console.log(await createResetLink(store, publicUrl, email)));
}

export function userResetPasskeys(options: PersonOptions): Promise<void> {
  const { email } = parse(byEmail, options);
  return inTenant(options, async (store, by) =>
    console.log(`Removed ${(await resetPasskeys(store, by, email)).removed} of ${email}'s passkeys in ${by.tenant}.`),
  );
}
