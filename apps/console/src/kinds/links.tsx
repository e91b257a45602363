import { None, TextLink } from "@/ui/layout.tsx";
import { pageOf, qualifiedName, type Reference } from "./routes.ts";
import { type ShownKind, shownKinds } from "./table.ts";

type Named = { kind: ShownKind; namespace?: string | null; name: string | null };

export function NameLink({ kind, namespace, name }: Named) {
  if (!name) return <None />;
  return (
    <TextLink href={pageOf(kind, { namespace, name })} className="font-normal">
      {qualifiedName({ namespace, name })}
    </TextLink>
  );
}

export function ReferenceLink({ reference }: { reference: Reference }) {
  // The API can refer to a kind that has no page here.
  const kind = shownKinds.find((each) => each === reference.kind);
  return (
    <span>
      <span className="text-muted">{reference.kind} </span>
      {kind ? <NameLink {...reference} kind={kind} /> : qualifiedName(reference)}
    </span>
  );
}
