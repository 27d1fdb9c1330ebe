import { canonicalJson } from "@counterfoil/core/json";
import type { ReactNode } from "react";
import type { RequestStatus } from "@/api/trpc.ts";
import { Card, Fact } from "@/ui/card.tsx";

/** Shows everything needed to verify each passkey signature, so that a printed receipt is enough to check it. */
export function Evidence({ evidence }: Pick<RequestStatus, "evidence">): ReactNode {
  if (evidence.length === 0) return null;
  return (
    <Card title="Passkey evidence">
      <div className="divide-y">
        {evidence.map(({ statement, origin, publicKey, assertion: { id, response } }) => (
          <div key={statement.nonce} className="break-inside-avoid p-4">
            <h3 className="mb-3 font-medium">
              Signed by {statement.email}, at {origin}
            </h3>
            <dl className="grid gap-3 sm:grid-cols-2 print:grid-cols-2">
              {Object.entries({
                Statement: canonicalJson(statement),
                "Client data": response.clientDataJSON,
                Passkey: id,
                "Authenticator data": response.authenticatorData,
                "Public key": publicKey,
                Signature: response.signature,
              }).map(([label, text]) => (
                <Fact key={label} label={label}>
                  <code className="break-all text-xs">{text}</code>
                </Fact>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </Card>
  );
}
