import { qualifiedName, type Reference, routeOf, routes } from "@/routes.ts";
import { TextLink } from "./layout.tsx";

export function None({ children = "None" }: { children?: string }) {
  return <span className="text-muted">{children}</span>;
}

interface NameLinkProps {
  to: "proxy" | "proxyGroup" | "proxyClass" | "tailnet";
  name: string | null;
}

export function NameLink({ to, name }: NameLinkProps) {
  if (!name) return <None />;
  return (
    <TextLink href={routes[to](name)} className="font-normal">
      {name}
    </TextLink>
  );
}

export function ReferenceLink({ reference }: { reference: Reference }) {
  const href = routeOf(reference);
  const name = qualifiedName(reference);
  return (
    <span>
      <span className="text-muted">{reference.kind} </span>
      {href ? (
        <TextLink href={href} className="font-normal">
          {name}
        </TextLink>
      ) : (
        name
      )}
    </span>
  );
}
