import type { ReactNode } from "react";

export function Claims({ claims }: { claims: string[] }): ReactNode {
  if (claims.length === 0) return null;
  return (
    <p className="text-muted">
      The tool says that it{" "}
      <strong className="font-medium text-ink">{new Intl.ListFormat("en-GB").format(claims)}</strong>. That is not
      verified.
    </p>
  );
}
