/**
 * Trims an actor, and lowercases it if it is an email address. The server and the SDK both use this, so that a tool's
 * hooks see the same actor that the server fingerprints.
 */
export function normalizeActor(actor: string): string {
  return (actor.includes("@") ? actor.toLowerCase() : actor).trim();
}
