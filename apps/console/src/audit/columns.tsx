import type { AuditEntry } from "@taildeck/api/shapes";
import { StatusLabel } from "@/health/status.tsx";
import { routes } from "@/kinds/routes.ts";
import { type Column, Subline } from "@/table/data-table.tsx";
import { TextLink } from "@/ui/layout.tsx";
import { Ago, formatMoment } from "@/ui/time.tsx";
import { WrappingName } from "@/ui/wrapping-name.tsx";

export const actionLabels: Record<AuditEntry["action"], string> = {
  create: "Create",
  update: "Edit",
  rollback: "Roll back",
  delete: "Delete",
  "sign-in": "Sign in",
  "sign-out": "Sign out",
  "end-session": "End a session",
  "session-revoked": "Session revoked",
};

export const outcomeLooks = {
  succeeded: { status: "Healthy", label: "Succeeded" },
  denied: { status: "Down", label: "Denied" },
  conflict: { status: "Degraded", label: "Conflict" },
} as const;

function Actor({ actor, actorKind }: AuditEntry) {
  if (actorKind === "user") {
    return (
      <p className="font-medium">
        <WrappingName name={actor} />
      </p>
    );
  }
  return (
    <>
      {actorKind === "tool" ? (
        <p>
          Tool:{" "}
          <code className="text-xs">
            <WrappingName name={actor} />
          </code>
        </p>
      ) : (
        <p className="text-muted">Not recorded</p>
      )}
      <Subline>Outside the console</Subline>
    </>
  );
}

/** A phone has room for two columns, so there the time goes under the actor and the outcome under the action. */
export const columns: Column<AuditEntry>[] = [
  {
    header: "When",
    className: "w-44 max-md:hidden",
    cell: ({ at }) => <Ago at={at} />,
    subline: ({ at }) => formatMoment(at),
  },
  {
    header: "Who",
    className: "w-1/2 max-md:pl-4 md:w-1/3",
    cell: (entry) => (
      <>
        <Actor {...entry} />
        <div className="md:hidden">
          <Subline>{formatMoment(entry.at)}</Subline>
        </div>
      </>
    ),
  },
  {
    header: "What",
    cell: ({ action, proxyClass, revision, changedFields, outcome }) => (
      <>
        {actionLabels[action]}{" "}
        {proxyClass && (
          <TextLink
            href={routes.proxyClass(proxyClass, { tab: "revisions", revision: revision?.toString() })}
          >
            <WrappingName name={proxyClass} />
            {revision !== null && ` #${revision}`}
          </TextLink>
        )}
        <Subline>{changedFields.length > 0 && <WrappingName name={changedFields.join(", ")} />}</Subline>
        <div className="lg:hidden">
          <StatusLabel {...outcomeLooks[outcome]} />
        </div>
      </>
    ),
  },
  {
    header: "Outcome",
    className: "w-30 max-lg:hidden",
    cell: ({ outcome }) => <StatusLabel {...outcomeLooks[outcome]} />,
  },
];
