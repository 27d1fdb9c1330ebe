import { badKey, type Caller, type User } from "@counterfoil/core/caller";
import { Refusal } from "@counterfoil/core/refusal";
import { shareOf } from "@counterfoil/db/database";
import { createKeyFinder } from "@counterfoil/db/keys/authenticate";
import type { FastifyRequest } from "fastify";
import type { Services } from "../services.ts";
import { refuseOrigin } from "./origin.ts";
import type { Session, Sessions } from "./sessions.ts";

/** A signed-in person, who may belong to any number of tenants. */
export interface Visitor extends Session {
  /** The tenant that this request names. */
  chosen: string | undefined;
}

/** One request's credential, read at most once. Each function rejects when there is none. */
export interface Identity {
  /** A key, which may have been revoked, or a person in one tenant. */
  identify(): Promise<Caller>;
  visitor(): Promise<Visitor>;
}

function inTenant({ memberships, chosen }: Visitor): User {
  // The tenant is the request's, not the session's, so that one tab cannot change where another acts.
  if (chosen === undefined && memberships.length > 1)
    throw new Refusal("INVALID_INPUT", "You belong to several tenants. Name one in the Counterfoil-Tenant header.");
  const user = memberships.find(({ tenant }) => tenant === (chosen ?? tenant));
  if (!user)
    throw new Refusal("PERMISSION_REJECTED", "You are not an active member of this tenant. Ask one of its admins.");
  return user;
}

/** A request with a key is that key's, whatever cookie comes with it. */
export function createIdentity({ db, publicUrl }: Services, sessions: Sessions): (request: FastifyRequest) => Identity {
  const findKey = createKeyFinder(shareOf(db, "unknown keys"));

  async function readKey(authorization: string): Promise<Caller> {
    const secret = /^bearer\s+(\S+)$/i.exec(authorization)?.[1];
    if (!secret) throw new Refusal("UNAUTHENTICATED", "The Authorization header must read: Bearer <key>.");
    const key = await findKey(secret);
    if (!key) throw badKey();
    return key;
  }

  async function readVisitor(request: FastifyRequest): Promise<Visitor> {
    const { authorization, cookie, "counterfoil-tenant": tenant } = request.headers;
    if (authorization !== undefined)
      throw new Refusal("PERMISSION_REJECTED", "Only a signed-in person can do this, never an API key.");
    const session = cookie ? await sessions.find(cookie) : undefined;
    if (!session) throw new Refusal("UNAUTHENTICATED", "Sign in, or send an API key as Authorization: Bearer <key>.");
    const refusal = refuseOrigin(request, publicUrl);
    if (refusal) throw refusal;
    return {
      ...session,
      chosen: tenant ? String(tenant).toLowerCase() : undefined,
    };
  }

  return (request) => {
    const { authorization } = request.headers;
    let visiting: Promise<Visitor> | undefined;
    let calling: Promise<Caller> | undefined;
    const visitor = (): Promise<Visitor> => (visiting ??= readVisitor(request));
    return {
      visitor,
      identify: () => (calling ??= authorization === undefined ? visitor().then(inTenant) : readKey(authorization)),
    };
  };
}
