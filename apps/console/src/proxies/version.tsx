import type { ProxyRow } from "@taildeck/observer/views";
import { StatusLabel } from "@/health/status.tsx";
import { None } from "@/ui/layout.tsx";

export const versionStateLabels: Record<ProxyRow["versionState"], string> = {
  current: "Current",
  drifted: "Drifted",
  absent: "No annotation",
  unknown: "Not comparable",
};

/** Shows the operator version that last reconciled a proxy. */
export function OperatorVersion({ proxy }: { proxy: ProxyRow }) {
  if (proxy.operatorVersion === null) return <None>{versionStateLabels.absent}</None>;
  return (
    <span className="inline-flex flex-wrap items-center gap-x-2">
      <code className="text-xs">{proxy.operatorVersion}</code>
      {proxy.versionState === "drifted" && (
        <StatusLabel status="Degraded" label={versionStateLabels.drifted} />
      )}
    </span>
  );
}
