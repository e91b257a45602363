import type { Preview } from "@taildeck/api/shapes";
import { referenceKey } from "@/kinds/routes.ts";
import { cn } from "@/ui/cn.ts";
import { TagList } from "@/ui/layout.tsx";
import { figuresOf } from "./figures.ts";

/** Shows how many proxies a save changes, how many Pods it restarts and how many Services it interrupts. */
export function Impact({ preview }: { preview: Preview }) {
  const { hasHiddenAffected, hasHiddenInterrupts, paused } = preview;
  return (
    <div>
      <dl className="grid grid-cols-3 divide-x rounded-lg border bg-sunken">
        {figuresOf(preview).map(({ label, value, disrupts }) => (
          <div key={label} className="flex flex-col-reverse justify-end px-3 py-2.5">
            <dt className="text-muted text-xs">{label}</dt>
            <dd className={cn("font-semibold text-xl tabular-nums", disrupts && "text-degraded")}>{value}</dd>
          </div>
        ))}
      </dl>
      {paused.length > 0 && (
        <p className="mt-2 text-sm text-soft">
          Paused, and so changed only once resumed: <TagList texts={paused.map(referenceKey)} />
        </p>
      )}
      {(hasHiddenAffected || hasHiddenInterrupts) && (
        <p className="mt-2 text-degraded text-sm">
          Your role hides {hasHiddenAffected ? "proxies that this changes" : "Services that this interrupts"}.
        </p>
      )}
    </div>
  );
}
