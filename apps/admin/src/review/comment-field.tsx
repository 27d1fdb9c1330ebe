import { limits } from "@counterfoil/core";
import type { ReactNode, Ref } from "react";
import { Button } from "@/ui/button.tsx";
import { TextArea } from "@/ui/field.tsx";

/** Preset rejection comments. The requester may be an AI agent, so each says what to do next. */
const PRESETS = {
  "Not wanted": "This action is not wanted. Do not try it again, or in another way.",
  "Wrong details": "Some of the details are wrong. Check them before you ask again.",
  "Too broad": "This reaches too far. Ask again for only what is needed.",
  "Explain why": "It is not clear why this is needed. Ask again with a fuller reason.",
};

export function CommentField({
  value,
  onChange,
  ref,
}: {
  value: string;
  onChange: (text: string) => void;
  ref?: Ref<HTMLTextAreaElement>;
}): ReactNode {
  // The comment without its preset, so that choosing another preset keeps what the user typed.
  const own = Object.values(PRESETS)
    .reduce((text, preset) => text.replace(preset, ""), value)
    .trim();
  return (
    <div className="grid grid-cols-1 gap-2">
      <TextArea
        ref={ref}
        label="Comment"
        placeholder="Optional. The service that asked reads it."
        maxLength={limits.textLength}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <fieldset aria-label="Usual reasons to say no" className="flex min-w-0 flex-wrap gap-1.5">
        {Object.entries(PRESETS).map(([label, text]) => (
          <Button
            key={label}
            variant="outline"
            size="small"
            className="rounded-full font-normal text-xs shadow-none aria-pressed:border-ink"
            aria-pressed={value.includes(text)}
            onClick={(event) => {
              onChange(value.includes(text) ? own : `${text} ${own}`);
              // Move the focus to the comment, or the next space typed would press this button again.
              if (matchMedia("(pointer: fine)").matches)
                event.currentTarget.closest("div")?.querySelector("textarea")?.focus();
            }}
          >
            {label}
          </Button>
        ))}
      </fieldset>
    </div>
  );
}
