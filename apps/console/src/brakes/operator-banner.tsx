import type { Notice as FleetNotice } from "@taildeck/observer/views/rows";
import type { WriteBlock } from "@taildeck/reconcile/common/operator-state";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { Notice } from "@/ui/notice.tsx";
import { Prose } from "@/ui/prose.tsx";

const titles = new Map<string, string>(
  Object.entries({
    ObserveOnly: "Observe-only mode",
    RestoredCluster: "The operator is on hold: this cluster was restored",
    OfficialOperatorRunning: "Taildeck is on hold: the official operator runs",
    OperatorStopped: "No operator is running",
  } satisfies Record<WriteBlock["reason"] | "OperatorStopped", string>),
);

export const isAboutOperator = ({ reason }: FleetNotice): boolean => titles.has(reason);

/** Above every page, since no edit takes effect while it shows. */
export function OperatorBanner() {
  const notice = useQuery(api.overview.notices.queryOptions()).data?.notices.find(isAboutOperator);
  if (!notice) return null;
  return (
    <div className="mx-auto max-w-7xl px-4 pt-5 md:px-8">
      <Notice kind={notice.severity} title={titles.get(notice.reason)}>
        <Prose text={`${notice.message} ${notice.fix}`} copyable />
      </Notice>
    </div>
  );
}
