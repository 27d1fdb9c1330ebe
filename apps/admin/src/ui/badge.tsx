import type { EffectOutcome, ReceiptState, RequestState } from "@counterfoil/core/gate";
import type { ReactNode } from "react";

export const tones = {
  good: "bg-good-soft text-good",
  bad: "bg-bad-soft text-bad",
  warn: "bg-warn-soft text-warn",
  info: "bg-info-soft text-info",
  plain: "bg-sunken text-muted",
};
export type Tone = keyof typeof tones;

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={`inline-block whitespace-nowrap rounded-full px-2.5 py-0.5 font-medium text-xs ${tones[tone]}`}>
      {children}
    </span>
  );
}

type State = RequestState | ReceiptState | EffectOutcome;

const STATE_TONES: Record<State, Tone> = {
  pending: "warn",
  approved: "good",
  rejected: "bad",
  cancelled: "plain",
  expired: "plain",
  unused: "info",
  consumed: "good",
  invalidated: "bad",
  revoked: "plain",
  succeeded: "good",
  failed: "plain",
  errored: "plain",
  unknown: "warn",
};

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function StateBadge({ state }: { state: State }): ReactNode {
  return <Badge tone={STATE_TONES[state]}>{capitalise(state)}</Badge>;
}
