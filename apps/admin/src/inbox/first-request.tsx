import { Inbox } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import { requestHref } from "@/api/tenant.ts";
import { trpc } from "@/api/trpc.ts";
import { Button } from "@/ui/button.tsx";
import { Card } from "@/ui/card.tsx";
import { useChange } from "@/ui/change.ts";
import { CodeBlock } from "@/ui/code-block.tsx";
import { Empty } from "@/ui/empty.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

function curl(procedure: string, input: object): string {
  return `curl ${location.origin}/trpc/${procedure} \\
  -H "Authorization: Bearer $COUNTERFOIL_KEY" -H "Content-Type: application/json" \\
  -d '${JSON.stringify(input)}'`;
}

export function FirstRequest(): ReactNode {
  const router = useRouter();
  const isAdmin = useMe().roles.includes("admin");
  const sample = useChange(
    trpc.requests.sample.mutationOptions({ onSuccess: ({ id }) => router.push(requestHref(id)) }),
  );
  const commands = [
    curl("tools.register", { tool: "greet", inputSchema: { properties: { name: { type: "string" } } } }),
    curl("requests.propose", { tool: "greet", args: { name: "world" }, reason: "My first request" }),
  ];

  return (
    <>
      <Empty icon={Inbox} title="Nothing waits for you" lead="When a service proposes an action, it appears here.">
        <Button variant="outline" disabled={sample.isPending} onClick={() => sample.run()}>
          Review a sample request
        </Button>
        <ErrorNotice error={sample.error} />
      </Empty>
      <Card title="Send a request from your own code">
        <ol className="grid list-decimal grid-cols-1 gap-3 p-4 pl-9 marker:text-muted">
          <li>
            {isAdmin ? (
              <Link href="/keys" className="font-medium text-info underline underline-offset-2">
                Create an API key
              </Link>
            ) : (
              "Ask an admin for an API key"
            )}
            , and put it in <code className="text-[13px]">COUNTERFOIL_KEY</code>.
          </li>
          <li>
            <p className="mb-2">Register a tool, and propose an action:</p>
            <CodeBlock label="the commands" code={commands.join("\n\n")} />
          </li>
        </ol>
      </Card>
    </>
  );
}
