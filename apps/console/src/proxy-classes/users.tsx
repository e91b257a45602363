import type { ProxyClassDetail, ProxyClassSummary } from "@taildeck/api/shapes";
import { sortBy } from "es-toolkit";
import { StatusBadge, StatusLabel, statuses } from "@/health/status.tsx";
import { ReferenceLink } from "@/kinds/links.tsx";
import { referenceKey } from "@/kinds/routes.ts";
import { plural } from "@/ui/prose.tsx";

export function isInUse({ users, hasHiddenUsers }: ProxyClassDetail): boolean {
  return users.length > 0 || hasHiddenUsers;
}

/** Lists the objects that use the class, with the health of each one's proxy, worst first. */
export function ClassUsers({ users, proxies, hasHiddenUsers }: ProxyClassDetail) {
  const statusOf = new Map(proxies.map(({ parent, health }) => [referenceKey(parent), health.status]));
  const rows = sortBy(
    users.map((user) => ({ user, status: statusOf.get(referenceKey(user)) })),
    [({ status }) => statuses.indexOf(status ?? "Unknown")],
  );
  return (
    <ul className="max-h-96 divide-y overflow-y-auto text-sm *:px-4 *:py-2.5">
      {rows.map(({ user, status }) => (
        <li key={referenceKey(user)} className="wrap-anywhere flex items-center justify-between gap-3">
          <ReferenceLink reference={user} />
          <StatusLabel status={status ?? "Unknown"} label={status ?? "No proxy"} />
        </li>
      ))}
      {hasHiddenUsers && <li className="text-muted">Objects that you may not see</li>}
    </ul>
  );
}

/** A class is Ready only while the operator accepts it and its proxies are known to be Healthy. */
export function ClassStatusBadge({ ready, proxyCounts, hasHiddenUsers }: ProxyClassSummary) {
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
