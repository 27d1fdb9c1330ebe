import { badKey, type Caller } from "@counterfoil/core/caller";
import { Refusal } from "@counterfoil/core/refusal";
import { createKeyFinder } from "@counterfoil/db/keys/authenticate";
import { findMember } from "@counterfoil/db/people/find-member";
import type { FastifyRequest } from "fastify";
import type { Services } from "../services.ts";
import { refuseOrigin } from "./origin.ts";
import type { Sessions } from "./sessions.ts";

export type Identify = (request: FastifyRequest) => Promise<Caller>;

/** Reads a request's credential. A request with a key is that key's, whatever cookie comes with it. */
export function createIdentify({ db, publicUrl }: Services, sessions: Sessions): Identify {
  const findKey = createKeyFinder(db);
  return async (request) => {
    const { authorization, cookie } = request.headers;
    if (authorization !== undefined) {
      const secret = /^bearer\s+(\S+)$/i.exec(authorization)?.[1];
      if (!secret) throw new Refusal("UNAUTHENTICATED", "The Authorization header must read: Bearer <key>.");
      const key = await findKey(secret);
      if (!key) throw badKey();
      return key;
    }

    const person = cookie ? await sessions.personOf(cookie) : undefined;
    const user = person && (await findMember(db, person));
    if (!user) throw new Refusal("UNAUTHENTICATED", "Sign in, or send an API key as Authorization: Bearer <key>.");
    const refusal = refuseOrigin(request, publicUrl);
    if (refusal) throw refusal;
    return user;
  };
}
