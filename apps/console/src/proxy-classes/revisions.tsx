import type { RevisionDetail, RevisionSummary } from "@taildeck/api/shapes";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { History, Undo2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { parseAsInteger, useQueryState } from "nuqs";
import { useState } from "react";
import { api, byCursor } from "@/api/client.ts";
import { Loaded } from "@/api/loaded.tsx";
import { actionLabels } from "@/audit/columns.tsx";
import { Diff, type DiffLayout, DiffLayoutPicker } from "@/code/diff.tsx";
import { routes } from "@/kinds/routes.ts";
import { Button, ShowMoreButton } from "@/ui/button.tsx";
import { cn } from "@/ui/cn.ts";
import { Empty, Note } from "@/ui/empty.tsx";
import { Card, panel } from "@/ui/layout.tsx";
import { Ago, formatMoment } from "@/ui/time.tsx";
import { WrappingName } from "@/ui/wrapping-name.tsx";
import { RollbackDialog } from "./rollback-dialog.tsx";

interface RevisionsProps {
  name: string;
  /** This says why the user may not roll back, and is undefined if they may. */
  refusal: string | undefined;
}

function describeAction({ action, restoredFrom }: RevisionSummary): string {
  return restoredFrom === null ? actionLabels[action] : `${actionLabels[action]} to #${restoredFrom}`;
}

function describeAuthor({ author, source }: RevisionSummary): string {
  if (source === "console") return author;
  return `${author === "unknown" ? "an unrecorded author" : `the tool ${author}`}, outside the console`;
}

export function Revisions({ name, refusal }: RevisionsProps) {
  const [chosen, choose] = useQueryState("revision", parseAsInteger);
  const query = useInfiniteQuery(api.revisions.list.infiniteQueryOptions({ name, limit: 20 }, byCursor));
  return (
    <Loaded query={query} what="the revisions">
      {({ pages }) => {
        const revisions = pages.flatMap(({ items }) => items);
        const [latest] = revisions;
        if (!latest) return <Empty icon={History} title="No revisions are recorded" />;
        const number = chosen ?? latest.number;
        const isCurrent = number === latest.number && latest.action !== "delete";
        const whyNot = refusal ?? (isCurrent ? "This is the current revision." : undefined);
        return (
          <div className="grid items-start gap-5 lg:grid-cols-[19rem_minmax(0,1fr)]">
            <div className={cn(panel, "overflow-clip")}>
              <ol aria-label="Revisions" className="divide-y">
                {revisions.map((revision) => (
                  <li key={revision.number}>
                    <button
                      type="button"
                      aria-current={revision.number === number}
                      onClick={() => choose(revision.number)}
                      className="block w-full px-4 py-2.5 text-left text-sm -outline-offset-2 hover:bg-sunken aria-[current=true]:bg-accent-tint"
                    >
                      <RevisionLabel revision={revision} />
                    </button>
                  </li>
                ))}
              </ol>
              {query.hasNextPage && (
                <ShowMoreButton onClick={() => query.fetchNextPage()}>Show earlier revisions</ShowMoreButton>
              )}
            </div>
            <Revision name={name} number={number} refusal={whyNot} />
          </div>
        );
      }}
    </Loaded>
  );
}

function RevisionLabel({ revision }: { revision: RevisionSummary }) {
  return (
    <>
      <span className="flex items-baseline justify-between gap-2">
        <span className="font-medium">
          #{revision.number} {describeAction(revision)}
        </span>{" "}
        <span className="text-muted text-xs">
          <Ago at={revision.at} />
        </span>
      </span>{" "}
      <span className="wrap-anywhere block text-muted text-xs leading-5">
        <WrappingName name={describeAuthor(revision)} />
      </span>
    </>
  );
}

function Revision({ name, number, refusal }: RevisionsProps & { number: number }) {
  const router = useRouter();
  const query = useQuery(api.revisions.get.queryOptions({ name, number }));
  const [layout, setLayout] = useState<DiffLayout>("inline");
  // The revision is copied when the review opens, so that a refetch cannot change what the user confirms.
  const [reviewed, setReviewed] = useState<RevisionDetail>();
  const revision = query.data;

  function showClass(): void {
    setReviewed(undefined);
    router.push(routes.proxyClass(name, { saved: "true" }));
  }

  const actions = revision && (
    <div className="flex items-center gap-2">
      <DiffLayoutPicker value={layout} onChange={setLayout} />
      <Button disabledReason={refusal} onClick={() => setReviewed(revision)}>
        <Undo2 />
        Roll back to #{number}
      </Button>
    </div>
  );
  return (
    <Card title={`Revision #${number}`} description={revision && formatMoment(revision.at)} actions={actions}>
      <Loaded query={query} what="this revision">
        {({ action, previousYaml, yaml }) =>
          action !== "delete" && yaml === previousYaml ? (
            <Note text="Only a value that looks secret changed, and history does not hold those." />
          ) : (
            <Diff
              label={`Changes in revision ${number}`}
              before={previousYaml}
              after={action === "delete" ? "" : yaml}
              layout={layout}
            />
          )
        }
      </Loaded>
      {reviewed && (
        <RollbackDialog
          name={name}
          revision={reviewed}
          onSaved={showClass}
          onClose={() => setReviewed(undefined)}
        />
      )}
    </Card>
  );
}
