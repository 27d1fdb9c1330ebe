import { Check } from "lucide-react";
import { Label, Checkbox as RadixCheckbox } from "radix-ui";
import { type ComponentProps, type ReactNode, type SubmitEvent, useId, useState } from "react";
import { Button } from "./button.tsx";
import { ErrorNotice, FieldLabels } from "./notice.tsx";

export const controlStyle =
  "w-full rounded-lg border border-edge bg-card px-3 py-2 text-base placeholder:text-muted sm:text-sm";

type Described = { label: string; hint?: string };
type ControlProps = { id: string; "aria-describedby": string | undefined; className: string };

function Labelled({ label, hint, control }: Described & { control: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="grid content-start gap-1.5">
      <Label.Root htmlFor={id} className="font-medium">
        {label}
      </Label.Root>
      {control({ id, "aria-describedby": hint && `${id}-hint`, className: controlStyle })}
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-xs">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, ...props }: Described & ComponentProps<"input">): ReactNode {
  return (
    <Labelled
      label={label}
      hint={hint}
      control={(own) => <input autoCapitalize="none" spellCheck={false} {...own} {...props} />}
    />
  );
}

export function PasswordField(props: ComponentProps<typeof TextField>): ReactNode {
  return <TextField name="password" type="password" autoComplete="current-password" required {...props} />;
}

export function NewPasswordField({ label }: { label: string }): ReactNode {
  return <PasswordField label={label} autoComplete="new-password" hint="At least 12 characters." minLength={12} />;
}

export function TextArea({ label, hint, ...props }: Described & ComponentProps<"textarea">): ReactNode {
  return <Labelled label={label} hint={hint} control={(own) => <textarea rows={2} {...own} {...props} />} />;
}

export function Checkboxes({
  legend,
  name,
  labels,
  checked,
}: {
  legend: string;
  name: string;
  labels: Record<string, string>;
  checked: readonly string[];
}): ReactNode {
  return (
    <fieldset className="grid gap-2">
      <legend className="mb-2 font-medium">{legend}</legend>
      {Object.entries(labels).map(([value, label]) => (
        <Label.Root key={value} className="flex items-center gap-2">
          <RadixCheckbox.Root
            name={name}
            value={value}
            defaultChecked={checked.includes(value)}
            className="grid size-5 place-items-center rounded border border-edge data-[state=checked]:border-good data-[state=checked]:bg-good"
          >
            <RadixCheckbox.Indicator>
              <Check aria-hidden className="size-3.5 text-on-solid" />
            </RadixCheckbox.Indicator>
          </RadixCheckbox.Root>
          {label}
        </Label.Root>
      ))}
    </fieldset>
  );
}

/** A form that passes its values to `onSubmit`. It is not reset, so the input survives an error from the server. */
export function Form({
  onSubmit,
  children,
}: {
  onSubmit: (text: (name: string) => string, data: FormData) => void;
  children: ReactNode;
}): ReactNode {
  const [labels, setLabels] = useState({});
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = [...event.currentTarget.querySelectorAll<HTMLInputElement>("input, textarea")];
    const labelOf = (field: HTMLInputElement): string | undefined =>
      (field.closest("fieldset")?.querySelector("legend") ?? field.labels?.[0])?.textContent;
    setLabels(Object.fromEntries(fields.map((field) => [field.name, labelOf(field)])));
    const data = new FormData(event.currentTarget);
    onSubmit((name) => String(data.get(name) ?? ""), data);
  };
  return (
    <form method="post" onSubmit={submit} className="grid grid-cols-1 gap-4">
      <FieldLabels value={labels}>{children}</FieldLabels>
    </form>
  );
}

export type Submission = { error: { message: string } | null; isPending: boolean };

/** The end of a form that is not in a dialog: the change's error, and the submit button. */
export function FormSubmit({ of, ...button }: { of: Submission } & ComponentProps<typeof Button>): ReactNode {
  return (
    <>
      <ErrorNotice error={of.error} />
      <Button type="submit" disabled={of.isPending} {...button} />
    </>
  );
}
