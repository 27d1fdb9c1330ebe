import { useMutation } from "@tanstack/react-query";
import { ShieldCheck } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import { client } from "@/api/trpc.ts";
import { Button } from "@/ui/button.tsx";
import { Card } from "@/ui/card.tsx";
import { Form, TextArea, TextField } from "@/ui/field.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { Download } from "./download.tsx";
import { pin, readPinned } from "./pinned.ts";

interface ProofProps {
  requestId: string;
  /** The fingerprint of the action on screen. The proof must be for this same action. */
  fingerprint: string;
}

type Typed = Record<"key" | "earlier", string>;

async function fetchAndVerify(
  { requestId, fingerprint }: ProofProps,
  { key, earlier }: Typed,
): Promise<{ file: string; summary: string }> {
  const { verify, openCheckpoint, parseKey } = await import("./verifier.ts");
  const publicKey = parseKey(key);
  const pinned = readPinned();
  const since = earlier
    ? { ...openCheckpoint(earlier, publicKey), checkpoint: earlier }
    : pinned?.key === key
      ? pinned
      : undefined;
  const { file } = await client.log.proof.mutate({ id: requestId, since: since?.size });
  const { checkpoint, size, entries, signatures, proved } = await verify([file], publicKey, since?.checkpoint);
  if (
    !proved.some(
      ({ entry }) =>
        entry.type === "request.proposed" && entry.requestId === requestId && entry.detail.fingerprint === fingerprint,
    )
  )
    throw new Error("The proof is of another action than this page shows.");
  pin({ key, checkpoint, size });

  const facts = [
    `${entries} entries about this action are in the signed log of ${size.toLocaleString()}, and keep the rules.`,
    signatures > 0 && `${signatures} passkey ${signatures === 1 ? "signature holds" : "signatures hold"}.`,
    since && `The log continues the one that ${earlier ? "you gave" : "this browser saw last"}.`,
  ];
  return { file, summary: facts.filter(Boolean).join(" ") };
}

/** For auditors: checks, in the browser, that a request's events are in the signed log. */
export function Proof(props: ProofProps): ReactNode {
  const check = useMutation({ mutationFn: (typed: Typed) => fetchAndVerify(props, typed) });
  if (!useMe().roles.includes("auditor")) return null;
  return (
    <Card layout="stack" title="Proof" className={check.data ? undefined : "print:hidden"}>
      {check.data ? (
        <>
          <Notice tone="good">
            <strong className="font-semibold">Verified.</strong> {check.data.summary}
          </Notice>
          <p className="text-muted">
            This page's code comes from the server. To trust it with nothing, run{" "}
            <code className="text-[13px]">counterfoil audit verify</code> on the file.
          </p>
          <Download name={`${props.requestId}.proof.jsonl`} text={check.data.file}>
            Download the proof
          </Download>
        </>
      ) : (
        <Form onSubmit={(text) => check.mutate({ key: text("key").trim(), earlier: text("earlier").trim() })}>
          <TextField
            label="The log's public key"
            name="key"
            placeholder="counterfoil/…"
            defaultValue={readPinned()?.key}
            required
          />
          <TextArea
            label="An earlier checkpoint"
            name="earlier"
            hint="Optional. By default, the last that this browser verified."
            spellCheck={false}
          />
          <ErrorNotice error={check.error} />
          <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
            <Button type="submit" disabled={check.isPending}>
              <ShieldCheck aria-hidden /> Verify
            </Button>
            <p className="text-muted">
              Use your own copy. The first time, take one from your operator, or from{" "}
              <Link href="/log" className="text-info underline underline-offset-2">
                Integrity
              </Link>
              .
            </p>
          </div>
        </Form>
      )}
    </Card>
  );
}
