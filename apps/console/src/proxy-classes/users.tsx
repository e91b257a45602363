import type { ProxyClassDetail } from "@taildeck/api/shapes/proxy-class";
import { sortBy } from "es-toolkit";
import { StatusLabel, statuses } from "@/health/status.tsx";
import { qualifiedName, type Reference } from "@/routes.ts";
import { ReferenceLink } from "@/ui/links.tsx";

export function isInUse({ users, hasHiddenUsers }: ProxyClassDetail): boolean {
  return users.length > 0 || hasHiddenUsers;
}

const keyOf = (reference: Reference) => `${reference.kind} ${qualifiedName(reference)}`;

/** Each user with the health of its proxy, worst first. */
export function Users({ proxyClass: { users, proxies, hasHiddenUsers } }: { proxyClass: ProxyClassDetail }) {
  const statusOf = new Map(proxies.map(({ parent, health }) => [keyOf(parent), health.status]));
  const rows = sortBy(
    users.map((user) => ({ user, status: statusOf.get(keyOf(user)) })),
    [({ status }) => statuses.indexOf(status ?? "Unknown")],
  );
  return (
    <ul className="max-h-96 divide-y overflow-y-auto text-sm *:px-4 *:py-2.5">
      {rows.map(({ user, status }) => (
        <li key={keyOf(user)} className="wrap-anywhere flex items-center justify-between gap-3">
          <ReferenceLink reference={user} />
          <StatusLabel status={status ?? "Unknown"} label={status ?? "No proxy"} />
        </li>
      ))}
      {hasHiddenUsers && <li className="text-muted">Objects that you may not see</li>}
    </ul>
  );
}
