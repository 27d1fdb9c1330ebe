import { countMarks, Guide, type Headline, type MarkCounts, toHeadline } from "@counterfoil/core/display";
import { fingerprintOf } from "@counterfoil/core/gate";
import { canonicalJson, type JsonObject } from "@counterfoil/core/json";
import { useMemo } from "react";
import { useMe } from "@/api/session.ts";
import type { ApprovalRequest, Review } from "@/api/trpc.ts";

/** An action as the page draws it. */
export interface Shown {
  actor: string;
  tool: string;
  /** If so, `args` is empty, and the fingerprint is not the request's. */
  isErased: boolean;
  args: JsonObject;
  canonicalArgs: string;
  /** Worked out here, from the values above. A decision carries this one, never the server's. */
  fingerprint: string;
  guide: Guide;
  headline: Headline;
  description: string | null;
  claims: string[];
  marks: MarkCounts;
}

export function useShown({ actor, tool, reason, erasedAt }: ApprovalRequest, review: Review): Shown {
  const tenant = useMe().tenant ?? "";
  const { inputSchema, display, description, claims } = review;
  const sent = erasedAt ? null : review.canonicalArgs;
  return useMemo(() => {
    const args: JsonObject = JSON.parse(sent ?? "{}");
    const action = { tenant, actor, tool, canonicalArgs: canonicalJson(args) };
    const guide = Guide.of(JSON.parse(inputSchema), display);
    return {
      ...{ ...action, args, guide, description, claims },
      isErased: sent === null,
      fingerprint: fingerprintOf(action).fingerprint,
      headline: toHeadline(tool, sent === null ? undefined : display.headline, guide, args),
      marks: countMarks([args, actor, reason, description, display.headline ?? null]),
    };
  }, [tenant, actor, tool, reason, sent, inputSchema, display, description, claims]);
}
