import type { ProxyClassSummary } from "@taildeck/api/shapes/proxy-class";
import { StatusBadge, statuses } from "@/health/status.tsx";
import { plural } from "@/ui/prose.tsx";

/** A class is Ready only while the operator accepts it and its proxies are Healthy. */
export function Readiness({ proxyClass: { ready, proxyCounts } }: { proxyClass: ProxyClassSummary }) {
  if (ready === false) return <StatusBadge status="Down" label="Invalid" />;
  const worst = statuses.find((status) => proxyCounts[status] > 0) ?? "Healthy";
  if (worst !== "Healthy")
    return (
      <StatusBadge status={worst} label={`${plural(proxyCounts[worst], "proxy", "proxies")} ${worst}`} />
    );
  return ready ? (
    <StatusBadge status="Healthy" label="Ready" />
  ) : (
    <StatusBadge status="Progressing" label="Pending" />
  );
}
