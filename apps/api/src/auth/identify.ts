import { Refusal } from "@counterfoil/core";
import { badKey, type Caller, type User } from "@counterfoil/core/gate";
import { createKeyFinder } from "@counterfoil/db/gate";
import type { FastifyRequest } from "fastify";
import type { Services } from "../services/services.ts";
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
  /** The cached person for this cookie, with no database read. The session may have ended since. */
  recallPerson(): { user: User; sessionId: string } | undefined;
}

/** Refuses a session that began before the person was reactivated in the requested tenant. */
export function refuseEndedSession({ memberships, needsSignIn, chosen }: Visitor): Refusal | undefined {
  const tenant = chosen ?? memberships[0]?.tenant ?? needsSignIn[0];
  return tenant && needsSignIn.includes(tenant)
    ? new Refusal("UNAUTHENTICATED", `This session is from before you were reactivated in ${tenant}. Sign in again.`)
    : undefined;
}

function inTenant(visitor: Visitor): User | Refusal {
  const { memberships, chosen } = visitor;
  // The tenant is the request's, not the session's, so that one tab cannot change where another acts.
  if (chosen === undefined && memberships.length > 1)
    return new Refusal("INVALID_INPUT", "You belong to several tenants. Name one in the Counterfoil-Tenant header.");
  return (
    memberships.find(({ tenant }) => tenant === (chosen ?? tenant)) ??
    refuseEndedSession(visitor) ??
    new Refusal("PERMISSION_REJECTED", "You are not an active member of this tenant. Ask one of its admins.")
  );
}

function toVisitor(session: Session, { headers, query }: FastifyRequest): Visitor {
  // A link that the browser follows, such as a download's, can carry no header.
  const tenant = headers["counterfoil-tenant"] ?? (query as { tenant?: string }).tenant;
  return { ...session, chosen: tenant ? String(tenant).toLowerCase() : undefined };
}

/** If a request has both an API key and a cookie, the key counts. */
export function createIdentity(
  { store, publicUrl }: Services,
  sessions: Sessions,
): (request: FastifyRequest) => Identity {
  const findKey = createKeyFinder(store.share(["unknown keys"]));

  async function readKey(authorization: string): Promise<Caller> {
    const secret = /^bearer\s+(\S+)$/i.exec(authorization)?.[1];
    if (!secret) throw new Refusal("UNAUTHENTICATED", "The Authorization header must read: Bearer <key>.");
    const key = await findKey(secret);
    if (!key) throw badKey();
    return key;
  }

  async function readVisitor(request: FastifyRequest): Promise<Visitor> {
    const { authorization, cookie } = request.headers;
    if (authorization !== undefined)
      throw new Refusal("PERMISSION_REJECTED", "Only a signed-in person can do this, never an API key.");
    const session = cookie ? await sessions.find(cookie) : undefined;
    if (!session) throw new Refusal("UNAUTHENTICATED", "Sign in, or send an API key as Authorization: Bearer <key>.");
    const refusal = refuseOrigin(request, publicUrl);
    if (refusal) throw refusal;
    return toVisitor(session, request);
  }

  async function readPerson(visiting: Promise<Visitor>): Promise<User> {
    const user = inTenant(await visiting);
    if (user instanceof Refusal) throw user;
    return user;
  }

  function recallPerson(request: FastifyRequest): ReturnType<Identity["recallPerson"]> {
    const { authorization, cookie } = request.headers;
    const session = cookie && authorization === undefined && sessions.recall(cookie);
    if (!session || refuseOrigin(request, publicUrl)) return undefined;
    const user = inTenant(toVisitor(session, request));
    return user instanceof Refusal ? undefined : { user, sessionId: session.sessionId };
  }

  return (request) => {
    const { authorization } = request.headers;
    let visiting: Promise<Visitor> | undefined;
    let calling: Promise<Caller> | undefined;
    const visitor = (): Promise<Visitor> => (visiting ??= readVisitor(request));
    return {
      visitor,
      recallPerson: () => recallPerson(request),
      identify: () => (calling ??= authorization === undefined ? readPerson(visitor()) : readKey(authorization)),
    };
  };
}
