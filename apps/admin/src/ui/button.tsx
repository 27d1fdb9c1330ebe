import { cva, type VariantProps } from "class-variance-authority";
import type { ComponentProps, ReactNode } from "react";
import { twMerge } from "tailwind-merge";

export const buttonStyle = cva(
  "inline-flex shrink-0 cursor-pointer items-center justify-center gap-2 whitespace-nowrap rounded-lg font-medium transition-colors disabled:cursor-default disabled:opacity-60 [&_svg]:size-4",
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

export function Button({
  variant,
  size,
  className,
  ...props
}: ComponentProps<"button"> & VariantProps<typeof buttonStyle>): ReactNode {
  return <button type="button" className={twMerge(buttonStyle({ variant, size }), className)} {...props} />;
}
