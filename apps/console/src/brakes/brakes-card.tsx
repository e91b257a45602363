import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { ReferenceLink } from "@/kinds/links.tsx";
import { referenceKey } from "@/kinds/routes.ts";
import { Card } from "@/ui/layout.tsx";
import type { BrakeFilter } from "./brake-notice.tsx";
import { BrakeTag } from "./brake-tag.tsx";

/** Lists the objects that are paused or waiting to restart, and renders nothing if there are none. */
export function BrakesCard({ proxyClass }: Pick<BrakeFilter, "proxyClass">) {
  const { items = [], total = 0 } = useQuery(api.brakes.list.queryOptions({ proxyClass })).data ?? {};
  if (total === 0) return null;
  return (
    <Card title="Held back" actions={<span className="text-muted text-xs tabular-nums">{total}</span>}>
      <ul className="max-h-96 divide-y overflow-y-auto text-sm *:px-4 *:py-2.5">
        {items.map((brake) => (
          <li
            key={referenceKey(brake)}
            className="wrap-anywhere flex flex-wrap items-center justify-between gap-x-3 gap-y-1"
          >
            <ReferenceLink reference={brake} />
            <BrakeTag state={brake.state} reason={brake.reason} />
          </li>
        ))}
        {total > items.length && <li className="text-muted">and {total - items.length} more</li>}
      </ul>
    </Card>
  );
}
