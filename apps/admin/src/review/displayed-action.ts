import { countMarks, Guide, type MarkCounts, type Summary, summarize, summarizeTool } from "@counterfoil/core/display";
import { fingerprintOf } from "@counterfoil/core/gate";
import { canonicalJson, type JsonObject } from "@counterfoil/core/json";
import { useMemo } from "react";
import { useMe } from "@/api/session.ts";
import type { ApprovalRequest, Review } from "@/api/trpc.ts";

export interface DisplayedAction {
  actor: string;
  tool: string;
  /** If the request was erased, `args` is empty, and `fingerprint` does not match the request's. */
  isErased: boolean;
  args: JsonObject;
  canonicalArgs: string;
  /** Computed in the browser from the displayed values. An approval sends it, and so covers only what was shown. */
  fingerprint: string;
  guide: Guide;
  summary: Summary;
  description: string | null;
  claims: string[];
  marks: MarkCounts;
}

export function useDisplayedAction(
  { actor, tool, reason, erasedAt }: ApprovalRequest,
  review: Review,
): DisplayedAction {
  const tenant = useMe().tenant ?? "";
  const { inputSchema, display, description, claims } = review;
  const sent = erasedAt ? null : review.canonicalArgs;
  return useMemo(() => {
    const args: JsonObject = JSON.parse(sent ?? "{}");
    const action = { tenant, actor, tool, canonicalArgs: canonicalJson(args) };
    const definition = { inputSchema: JSON.parse(inputSchema), display };
    const guide = Guide.of(definition.inputSchema, display);
    return {
      ...{ ...action, args, guide, description, claims },
      isErased: sent === null,
      fingerprint: fingerprintOf(action).fingerprint,
      summary: sent === null ? summarizeTool(tool) : summarize(tool, definition, args),
      marks: countMarks([args, actor, reason, description, display.headline ?? null]),
    };
  }, [tenant, actor, tool, reason, sent, inputSchema, display, description, claims]);
}
