import { Download as Icon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/ui/button.tsx";

export function Download({ name, text, children }: { name: string; text: string; children: string }): ReactNode {
  const save = (): void => {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    URL.revokeObjectURL(href);
  };
  return (
    <Button variant="outline" className="justify-self-start print:hidden" onClick={save}>
      <Icon aria-hidden /> {children}
    </Button>
  );
}
