import type { ProxyClassDetail } from "@taildeck/api/shapes/proxy-class";
import { qualifiedName } from "@/routes.ts";
import { ReferenceLink } from "@/ui/links.tsx";

export function isInUse({ users, hasHiddenUsers }: ProxyClassDetail): boolean {
  return users.length > 0 || hasHiddenUsers;
}

export function Users({ proxyClass: { users, hasHiddenUsers } }: { proxyClass: ProxyClassDetail }) {
  return (
    <ul className="max-h-96 divide-y overflow-y-auto text-sm *:px-4 *:py-2.5">
      {users.map((user) => (
        <li key={user.kind + qualifiedName(user)}>
          <ReferenceLink reference={user} />
        </li>
      ))}
      {hasHiddenUsers && <li className="text-muted">Objects that you may not see</li>}
    </ul>
  );
}
