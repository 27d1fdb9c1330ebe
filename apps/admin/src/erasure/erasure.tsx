"use client";

import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import { Card, PageHeading } from "@/ui/card.tsx";
import { EraseOne } from "./erase-one.tsx";
import { Retention } from "./retention.tsx";

export function Erasure(): ReactNode {
  const isAdmin = useMe().roles.includes("admin");
  return (
    <>
      <PageHeading
        title="Erasure"
        lead="Removes a finished request's arguments, reason and comments, for good. Each erasure is recorded."
      />
      <div className="grid max-w-3xl grid-cols-1 gap-4">
        <Retention isAdmin={isAdmin} />
        {isAdmin && <EraseOne />}
        <Card title="What remains">
          <ul className="grid list-disc gap-1 p-4 pl-8">
            <li>The tool, the times, the decisions, and the addresses of actors and approvers.</li>
            <li>Fingerprints and other digests. A short or predictable value can be guessed from its digest.</li>
            <li>Whatever is in backups and earlier exports.</li>
          </ul>
        </Card>
      </div>
    </>
  );
}
