"use client";

import type { RecorderRow } from "@taildeck/observer/views/recorder";
import { api } from "@/api/client.ts";
import { readyCount } from "@/health/counts.tsx";
import { healthColumns, tailnetColumn } from "@/kinds/columns.tsx";
import { KindList } from "@/kinds/kind-list.tsx";
import { routes } from "@/routes.ts";
import { sections } from "@/shell/sections.ts";
import { type Column, NameCell, Subline } from "@/table/data-table.tsx";

const columns: Column<RecorderRow>[] = [
  {
    header: "Recorder",
    className: "md:w-52",
    cell: ({ name, replicas }) => (
      <NameCell href={routes.recorder(name)} name={name}>
        {readyCount(replicas)}
      </NameCell>
    ),
  },
  ...healthColumns,
  {
    header: "Storage",
    className: "w-52 max-sm:hidden",
    cell: ({ s3 }) => (
      <>
        {s3 ? "S3" : "In the Pod"}
        <Subline>{s3 ? s3.bucket : "Lost when it is replaced"}</Subline>
      </>
    ),
  },
  tailnetColumn,
];

export function RecordersPage() {
  return (
    <KindList
      section={sections.recorders}
      description="Devices that record Tailscale SSH and kubectl sessions."
      optionsFor={(input) => api.recorders.list.queryOptions(input)}
      columns={columns}
      firstStep="Apply a Recorder with `spec.storage.s3` or `spec.enableUI`, then name its tag as a recorder in the tailnet's policy."
    />
  );
}
