import type { StatusCounts } from "@taildeck/observer/views";
import type { Status } from "@taildeck/reconcile/browser";
import { sum } from "es-toolkit";
import { CircleCheck, CircleDashed, CircleHelp, CircleX, type LucideIcon, TriangleAlert } from "lucide-react";
import { cn } from "@/ui/cn.ts";

const icons: Record<Status, LucideIcon> = {
  Down: CircleX,
  Degraded: TriangleAlert,
  Unknown: CircleHelp,
  Progressing: CircleDashed,
  Healthy: CircleCheck,
};

/** The statuses are listed worst first. */
export const statuses = Object.keys(icons) as Status[];

/** Returns the value of `data-tone` that colours an element by this status. */
export function toneOf(status: Status): string {
  return status.toLowerCase();
}

export function totalOf(counts: StatusCounts): number {
  return sum(Object.values(counts));
}

export function StatusIcon({ status, className }: { status: Status; className?: string }) {
  const Icon = icons[status];
  return (
    <Icon
      data-tone={toneOf(status)}
      className={cn("size-3.5 shrink-0 text-tone", className)}
      strokeWidth={2.25}
    />
  );
}

interface StatusProps {
  status: Status;
  /** The label defaults to the status's name. */
  label?: string;
  className?: string;
}

export function StatusLabel({ status, label = status, className }: StatusProps) {
  return (
    <span
      data-tone={toneOf(status)}
      className={cn(
        "inline-flex items-center gap-1.5 whitespace-nowrap font-medium text-tone text-xs",
        className,
      )}
    >
      <StatusIcon status={status} />
      {label}
    </span>
  );
}

export function StatusBadge(props: StatusProps) {
  return (
    <StatusLabel
      {...props}
      className="h-5.5 rounded-full bg-tone-tint pr-2 pl-1.5 ring-1 ring-tone-mark/25 ring-inset"
    />
  );
}
