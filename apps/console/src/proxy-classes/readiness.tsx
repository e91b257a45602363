import type { ProxyClassSummary } from "@taildeck/api/shapes";
import { StatusBadge, statuses } from "@/health/status.tsx";
import { plural } from "@/ui/prose.tsx";

/** A class is Ready only while the operator accepts it and its proxies are known to be Healthy. */
export function ClassStatusBadge({ proxyClass }: { proxyClass: ProxyClassSummary }) {
  const { ready, proxyCounts, hasHiddenUsers } = proxyClass;
  if (ready === false) return <StatusBadge status="Down" label="Invalid" />;
  const worst = statuses.find((status) => proxyCounts[status] > 0) ?? "Healthy";
  if (worst !== "Healthy")
    return (
      <StatusBadge status={worst} label={`${plural(proxyCounts[worst], "proxy", "proxies")} ${worst}`} />
    );
  if (!ready) return <StatusBadge status="Progressing" label="Pending" />;
  if (hasHiddenUsers) return <StatusBadge status="Unknown" label="Users hidden" />;
  return <StatusBadge status="Healthy" label="Ready" />;
}
