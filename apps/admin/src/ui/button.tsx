import { cva, type VariantProps } from "class-variance-authority";
import type { ComponentProps, ReactNode } from "react";
import { twMerge } from "tailwind-merge";

export const buttonStyle = cva(
  "inline-flex shrink-0 cursor-pointer items-center justify-center gap-2 whitespace-nowrap rounded-lg font-medium transition-colors aria-disabled:cursor-default aria-disabled:opacity-60 [&_svg]:size-4",
  {
    variants: {
      variant: {
        solid: "bg-good text-on-solid hover:bg-good/90",
        outline: "border bg-card shadow-xs hover:bg-sunken",
        danger: "border border-bad/40 bg-card text-bad hover:bg-bad-soft",
        ghost: "text-muted hover:bg-sunken hover:text-ink",
      },
      size: { small: "h-8 px-2.5", medium: "h-10 px-4", large: "h-11 px-6" },
    },
    defaultVariants: { variant: "solid", size: "medium" },
  },
);

/** A disabled button ignores presses but can keep the keyboard focus, which the `disabled` attribute would drop. */
export function Button({
  variant,
  size,
  className,
  disabled,
  onClick,
  ...props
}: ComponentProps<"button"> & VariantProps<typeof buttonStyle>): ReactNode {
  return (
    <button
      type="button"
      className={twMerge(buttonStyle({ variant, size }), className)}
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}
