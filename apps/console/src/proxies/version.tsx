import type { OperatorView, ProxyRow } from "@taildeck/observer/views";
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

export function describeOperator({ flavor, version }: OperatorView): string {
  if (flavor === "none") return "No operator found";
  return `${flavor === "official" ? "Tailscale's operator" : "Taildeck"} ${version ?? ""}`.trim();
}

/** The image's name and tag tell versions apart, so a long reference wraps before them instead of losing them. */
export function ImageReference({ reference }: { reference: string }) {
  const nameStart = reference.lastIndexOf("/") + 1;
  return (
    <code className="wrap-anywhere line-clamp-3 text-xs" title={reference}>
      {reference.slice(0, nameStart)}
      <wbr />
      {reference.slice(nameStart)}
    </code>
  );
}
