import { cva, type VariantProps } from "class-variance-authority";
import type { LucideIcon } from "lucide-react";
import { Tooltip as Radix } from "radix-ui";
import { type ComponentProps, type ReactElement, type ReactNode, useState } from "react";
import { cn } from "./cn.ts";
import { Link } from "./link.tsx";

export const buttonStyle = cva(
  "inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md font-medium text-sm disabled:opacity-50 aria-disabled:cursor-not-allowed aria-disabled:opacity-50 [&_svg]:size-4 [&_svg]:shrink-0",
  {
    variants: {
      variant: {
        primary: "bg-primary text-on-solid shadow-card hover:brightness-110",
        danger: "bg-danger text-on-solid shadow-card hover:brightness-95",
        outline: "border bg-card text-ink shadow-card hover:bg-sunken [&_svg]:text-muted",
        ghost: "text-muted hover:bg-hover hover:text-ink",
      },
      size: { normal: "h-8 px-3", small: "h-7 px-2 text-xs [&_svg]:size-3.5", icon: "size-8" },
    },
    defaultVariants: { variant: "outline", size: "normal" },
  },
);

interface Appearance extends VariantProps<typeof buttonStyle> {
  /** This says why the action is unavailable. The button then does nothing, but stays focusable to show it. */
  disabledReason?: string;
}

type ButtonProps = ComponentProps<"button"> & Appearance;

export function Button({ variant, size, disabledReason, className, onClick, ...props }: ButtonProps) {
  const common = { ...props, className: cn(buttonStyle({ variant, size }), className) };
  if (!disabledReason) return <button type="button" onClick={onClick} {...common} />;
  return (
    <Tooltip content={disabledReason}>
      <button {...common} type="button" aria-disabled />
    </Tooltip>
  );
}

export function IconButton({
  icon: Icon,
  label,
  ...props
}: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button variant="ghost" size="icon" aria-label={label} title={label} {...props}>
      <Icon />
    </Button>
  );
}

export function LinkButton({
  href,
  children,
  ...look
}: Appearance & { href: string; children: ButtonProps["children"] }) {
  if (look.disabledReason) return <Button {...look}>{children}</Button>;
  return (
    <Link href={href} className={buttonStyle(look)}>
      {children}
    </Link>
  );
}

/** Ends a list in a card, and asks for more of it. */
export function ShowMoreButton(props: ButtonProps) {
  return <Button variant="ghost" className="w-full rounded-none border-t" {...props} />;
}

/** Opens on hover and focus, and also on a click or tap, since a touch screen has neither. */
function Tooltip({ content, children }: { content: ReactNode; children: ReactElement }) {
  const [open, setOpen] = useState(false);
  return (
    <Radix.Root open={open} onOpenChange={setOpen}>
      <Radix.Trigger
        asChild
        onClick={(event) => {
          // Otherwise Radix closes it on a click.
          event.preventDefault();
          setOpen(true);
        }}
      >
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          sideOffset={6}
          collisionPadding={8}
          className="z-50 max-w-80 rounded-md bg-ink px-2.5 py-1.5 text-page text-xs shadow-float"
        >
          {content}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
