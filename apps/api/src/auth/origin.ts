import { Refusal } from "@counterfoil/core";
import type { FastifyRequest } from "fastify";

/** Browsers send our cookie with requests from any site, so accept it only from our own origin. */
export function refuseOrigin(
  { method, headers: { origin, cookie } }: FastifyRequest,
  publicUrl: string,
): Refusal | undefined {
  // Browsers leave Origin out of a same-origin GET, and put it on every POST.
  if (origin === publicUrl || (origin === undefined && (method !== "POST" || !cookie))) return undefined;
  return new Refusal(
    "PERMISSION_REJECTED",
    `The Origin of this call must be ${publicUrl}. Open the console there, or set COUNTERFOIL_PUBLIC_URL to the address that people use.`,
  );
}
