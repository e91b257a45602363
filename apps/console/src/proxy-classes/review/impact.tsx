import type { Preview } from "@taildeck/api/shapes/proxy-class";
import { sumBy, uniqBy } from "es-toolkit";
import { qualifiedName } from "@/routes.ts";
import { cn } from "@/ui/cn.ts";
import { TagList } from "@/ui/layout.tsx";

/** What a save does to the fleet, in three numbers. */
export function Impact({ preview: { affected, hasHiddenAffected, paused } }: { preview: Preview }) {
  const restarting = affected.filter(({ restarts }) => restarts);
  const interrupted = uniqBy(
    affected.flatMap(({ interrupts }) => interrupts),
    (service) => `${service.kind} ${qualifiedName(service)}`,
  );
  const figures = [
    { one: "Proxy changes", many: "Proxies change", count: affected.length, disrupts: false },
    {
      one: "Pod restarts",
      many: "Pods restart",
      count: sumBy(restarting, ({ replicas }) => replicas),
      disrupts: true,
    },
    { one: "Service interrupted", many: "Services interrupted", count: interrupted.length, disrupts: true },
  ];
  return (
    <div>
      <dl className="grid grid-cols-3 divide-x rounded-lg border bg-sunken">
        {figures.map(({ one, many, count, disrupts }) => (
          <div key={many} className="flex flex-col-reverse justify-end px-3 py-2.5">
            <dt className="text-muted text-xs">{count === 1 ? one : many}</dt>
            <dd
              className={cn("font-semibold text-xl tabular-nums", disrupts && count > 0 && "text-degraded")}
            >
              {count}
            </dd>
          </div>
        ))}
      </dl>
      {paused.length > 0 && (
        <p className="mt-2 text-sm text-soft">
          Paused, and so changed only once resumed:{" "}
          <TagList texts={paused.map((parent) => `${parent.kind} ${qualifiedName(parent)}`)} />
        </p>
      )}
      {hasHiddenAffected && (
        <p className="mt-2 text-degraded text-sm">Proxies that you may not see change as well.</p>
      )}
    </div>
  );
}
