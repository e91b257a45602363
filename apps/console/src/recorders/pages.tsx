"use client";

import type { RecorderRow } from "@taildeck/observer/views";
import { api } from "@/api/client.ts";
import { readyCount } from "@/health/counts.tsx";
import { healthColumns, nameColumn, tailnetColumn } from "@/objects/columns.tsx";
import { ObjectListPage } from "@/objects/list-page.tsx";
import { DetailsCard, ObjectPage, ReplicasCard } from "@/objects/object-page.tsx";
import type { Column } from "@/table/data-table.tsx";
import { Copyable, CopyableList } from "@/ui/copy.tsx";
import { Card, Facts, None } from "@/ui/layout.tsx";

const columns: Column<RecorderRow>[] = [
  nameColumn("Recorder", "md:w-52", ({ replicas }) => readyCount(replicas)),
  ...healthColumns,
  {
    header: "Storage",
    className: "w-52 max-sm:hidden",
    cell: ({ s3 }) => (s3 ? "S3" : "In the Pod"),
    subline: ({ s3 }) => (s3 ? s3.bucket : "Lost when it is replaced"),
  },
  tailnetColumn,
];

export function RecordersPage() {
  return (
    <ObjectListPage
      kind="Recorder"
      description="Devices that record Tailscale SSH and kubectl sessions."
      optionsFor={(input) => api.recorders.list.queryOptions(input)}
      columns={columns}
      firstStep="Apply a Recorder with `spec.storage.s3` or `spec.enableUI`, then name its tag as a recorder in the tailnet's policy."
    />
  );
}

export function RecorderPage() {
  return (
    <ObjectPage kind="Recorder" optionsFor={({ name }) => api.recorders.get.queryOptions({ name })}>
      {(recorder) => (
        <>
          <ReplicasCard pods={recorder.pods} />
          <div className="grid gap-5 md:grid-cols-2">
            <Recordings {...recorder} />
            <DetailsCard {...recorder} />
          </div>
        </>
      )}
    </ObjectPage>
  );
}

function Recordings({ s3, urls }: RecorderRow) {
  return (
    <Card title="Recordings">
      <Facts
        facts={{
          "Kept in": s3
            ? "S3. The console cannot see whether uploads succeed."
            : "The Pod, and lost when it is replaced",
          Endpoint: s3?.endpoint && <Copyable text={s3.endpoint} />,
          Bucket: s3?.bucket && <Copyable text={s3.bucket} />,
          Credentials: s3 && (s3.credentialsSecret ? `Secret ${s3.credentialsSecret}` : "The Pod's own"),
          "Web page": urls ? <CopyableList texts={urls} /> : <None>Off</None>,
        }}
      />
    </Card>
  );
}
