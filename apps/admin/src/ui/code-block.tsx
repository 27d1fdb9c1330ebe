import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";

export function CodeBlock({ label, code }: { label: string; code: string }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  const copy = (): Promise<void> => navigator.clipboard.writeText(code).then(() => setCopied(true));
  return (
    <div className="flex items-start gap-2 rounded-lg border bg-sunken p-1.5 pl-3">
      <pre className="min-w-0 flex-1 whitespace-pre-wrap py-1.5 font-mono text-xs leading-5">{code}</pre>
      {/* Browsers offer the clipboard only on HTTPS and localhost. */}
      {isSecureContext && (
        <Button
          variant="ghost"
          size="small"
          aria-label={isCopied ? "Copied" : `Copy ${label}`}
          onClick={copy}
          onBlur={() => setCopied(false)}
        >
          {isCopied ? <Check aria-hidden /> : <Copy aria-hidden />}
        </Button>
      )}
    </div>
  );
}
