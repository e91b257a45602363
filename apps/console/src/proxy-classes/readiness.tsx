import type { ProxyClassSummary } from "@taildeck/api/shapes/proxy-class";
import { StatusBadge } from "@/health/status.tsx";

export function Readiness({ ready }: Pick<ProxyClassSummary, "ready">) {
  if (ready === null) return <StatusBadge status="Progressing" label="Pending" />;
  return ready ? (
    <StatusBadge status="Healthy" label="Ready" />
  ) : (
    <StatusBadge status="Down" label="Invalid" />
  );
}
