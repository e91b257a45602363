import type { DeprecatedUse } from "@taildeck/observer/views";
import { useEffect } from "react";
import { api } from "@/api/client.ts";
import { pageOf, qualifiedName } from "@/kinds/routes.ts";
import { type Column, NameCell } from "@/table/data-table.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { useList } from "@/table/use-list.ts";
import { Copyable } from "@/ui/copy.tsx";
import { Prose } from "@/ui/prose.tsx";

const columns: Column<DeprecatedUse>[] = [
  {
    header: "Service",
    className: "w-1/3 md:w-1/4",
    cell: (use) => <NameCell href={pageOf(use.kind, use)} name={qualifiedName(use)} />,
    subline: ({ value }) => value,
  },
  {
    header: "Change to make",
    cell: ({ change, command }) => (
      <div className="space-y-1 py-1">
        <p>
          <Prose text={change} />
        </p>
        <Copyable text={command} />
      </div>
    ),
  },
];

const anchor = "deprecated";

/**
 * The browser follows a link's anchor at once, and the cards above then load and push it off the screen.
 * So the page follows the anchor as it grows, until the reader does something.
 */
function useAnchor(): void {
  useEffect(() => {
    if (location.hash !== `#${anchor}`) return;
    const observer = new ResizeObserver(() => document.getElementById(anchor)?.scrollIntoView());
    observer.observe(document.body);
    const following = new AbortController();
    const stop = () => {
      observer.disconnect();
      following.abort();
    };
    for (const type of ["wheel", "pointerdown", "keydown"])
      addEventListener(type, stop, { signal: following.signal });
    return stop;
  }, []);
}

export function DeprecationsCard({ tailnet }: { tailnet: string | undefined }) {
  const list = useList(
    {},
    (range) => api.services.deprecated.queryOptions({ tailnet, ...range }),
    "deprecatedPage",
  );
  useAnchor();
  return (
    <div id={anchor} className="scroll-mt-20">
      <PagedTable
        title="Deprecated egress annotation"
        description={
          <Prose text="`tailscale.com/ts-tailnet-target-ip` still works, but has been replaced." />
        }
        what="deprecated annotations"
        list={list}
        columns={columns}
        idOf={qualifiedName}
        empty="No Service uses it."
      />
    </div>
  );
}
