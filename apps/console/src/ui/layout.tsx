import { ChevronRight } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { cn } from "./cn.ts";
import { Link } from "./link.tsx";

interface PageProps {
  title: string;
  description?: ReactNode;
  parent?: { label: string; path: string };
  badge?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, description, parent, badge, actions, children }: PageProps) {
  return (
    <div className="mx-auto flex max-w-7xl flex-col gap-5 px-4 py-6 md:px-8">
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="min-w-0">
          {parent && (
            <Link
              href={parent.path}
              className="mb-1 inline-flex items-center gap-0.5 text-muted text-sm hover:text-ink"
            >
              {parent.label}
              <ChevronRight className="size-3.5" />
            </Link>
          )}
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <h1 className="wrap-anywhere font-semibold text-[22px] leading-8 tracking-tight">{title}</h1>
            {badge}
          </div>
          {description && <p className="mt-0.5 text-muted">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export const panel = "min-w-0 rounded-xl border bg-card shadow-card";

interface CardProps {
  /** Without a title, the card has no header. */
  title?: string;
  description?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Card({ title, description, actions, className, children }: CardProps) {
  const titleId = useId();
  if (!title) return <div className={cn(panel, "overflow-clip", className)}>{children}</div>;
  return (
    <section aria-labelledby={titleId} className={cn(panel, "overflow-clip", className)}>
      <div className="flex min-h-12 flex-wrap items-center justify-between gap-x-4 gap-y-2 border-b px-4 py-2">
        <div className="min-w-0 flex-1 basis-40">
          <h2 id={titleId} className="font-semibold">
            {title}
          </h2>
          {description && <p className="text-muted text-sm">{description}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** Lists labels with their values, and leaves out a label whose value is absent. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-6 gap-y-2 p-4 text-sm">
      {Object.entries(facts)
        .filter(([, value]) => value || value === 0)
        .map(([label, value]) => (
          <div key={label} className="contents">
            <dt className="text-muted">{label}</dt>
            <dd className="wrap-anywhere">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Tag({ className, ...props }: ComponentProps<"span">) {
  return (
    <span
      className={cn(
        "inline-flex items-center gap-1 whitespace-nowrap rounded border bg-sunken px-1.5 py-px font-normal text-soft text-xs [&_svg]:size-3",
        className,
      )}
      {...props}
    />
  );
}

export function TextLink({ className, ...props }: ComponentProps<typeof Link>) {
  return (
    <Link
      className={cn(
        "font-medium underline decoration-line-strong underline-offset-3 hover:text-accent hover:decoration-accent",
        className,
      )}
      {...props}
    />
  );
}

export function Kbd({ children }: { children: ReactNode }) {
  return (
    <kbd className="inline-flex h-5 min-w-5 items-center justify-center rounded border bg-sunken px-1 font-sans text-muted text-xs">
      {children}
    </kbd>
  );
}

export function TagList({ texts }: { texts: string[] }) {
  return (
    <span className="inline-flex flex-wrap gap-1">
      {texts.map((text) => (
        <Tag key={text}>{text}</Tag>
      ))}
    </span>
  );
}

export function None({ children = "None" }: { children?: string }) {
  return <span className="text-muted">{children}</span>;
}
