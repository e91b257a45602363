import { None, TextLink } from "@/ui/layout.tsx";
import { pageOf, qualifiedName, type Reference } from "./routes.ts";
import { type ShownKind, shownKinds } from "./table.ts";

export function NameLink({ kind, name }: { kind: ShownKind; name: string | null }) {
  if (!name) return <None />;
  return (
    <TextLink href={pageOf(kind, { name })} className="font-normal">
      {name}
    </TextLink>
  );
}

export function ReferenceLink({ reference }: { reference: Reference }) {
  // The API can refer to a kind that has no page here.
  const kind = shownKinds.find((each) => each === reference.kind);
  const name = qualifiedName(reference);
  return (
    <span>
      <span className="text-muted">{reference.kind} </span>
      {kind ? (
        <TextLink href={pageOf(kind, reference)} className="font-normal">
          {name}
        </TextLink>
      ) : (
        name
      )}
    </span>
  );
}
