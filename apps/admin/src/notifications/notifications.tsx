"use client";

import type { DestinationKind } from "@counterfoil/core/notifications";
import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import { fresh, trpc } from "@/api/trpc.ts";
import { PageHeading } from "@/ui/card.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";
import { DeliveryLog } from "./delivery-log.tsx";
import { CreateDestination } from "./destination-form.tsx";
import { Destinations } from "./destinations.tsx";
import { MailStatus } from "./mail.tsx";

function Add({ kind, title, lead }: { kind: DestinationKind; title: string; lead: string }): ReactNode {
  return (
    <Dialog label={title} icon={Plus} variant="outline" title={title} lead={lead}>
      <CreateDestination kind={kind} />
    </Dialog>
  );
}

export function Notifications(): ReactNode {
  const { data: destinations, error, isPending } = useQuery(trpc.destinations.list.queryOptions(undefined, fresh));
  const isAdmin = useMe().roles.includes("admin");
  const add = isAdmin && (
    <div className="flex flex-wrap gap-2">
      <Add kind="slack" title="Add Slack" lead="Create an incoming webhook in Slack, and paste its URL here." />
      <Add kind="webhook" title="Add webhook" lead="Each event is posted as JSON, signed as Standard Webhooks says." />
    </div>
  );
  return (
    <>
      <PageHeading
        title="Notifications"
        lead="A message names the tool and the actor, and links to the request. It never holds arguments."
        action={add}
      />
      <ErrorNotice error={error} className="mb-4" />
      {isPending && <Loading />}
      {destinations && (
        <div className="grid grid-cols-1 gap-4">
          <MailStatus isAdmin={isAdmin} />
          <Destinations rows={destinations} isAdmin={isAdmin} />
          <DeliveryLog destinations={destinations} isAdmin={isAdmin} />
        </div>
      )}
    </>
  );
}
