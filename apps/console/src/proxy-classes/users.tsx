import type { ProxyClassDetail } from "@taildeck/api/shapes";
import { sortBy } from "es-toolkit";
import { StatusLabel, statuses } from "@/health/status.tsx";
import { ReferenceLink } from "@/kinds/links.tsx";
import { referenceKey } from "@/kinds/routes.ts";

export function isInUse({ users, hasHiddenUsers }: ProxyClassDetail): boolean {
  return users.length > 0 || hasHiddenUsers;
}

/** Lists the objects that use the class, with the health of each one's proxy, worst first. */
export function ClassUsers({
  proxyClass: { users, proxies, hasHiddenUsers },
}: {
  proxyClass: ProxyClassDetail;
}) {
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
