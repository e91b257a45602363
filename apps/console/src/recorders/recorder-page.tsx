"use client";

import type { RecorderRow } from "@taildeck/observer/views/recorder";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { DetailsCard, KindPage } from "@/kinds/kind-page.tsx";
import { ReplicasCard } from "@/proxies/replicas-card.tsx";
import { sections } from "@/shell/sections.ts";
import { Copyable, CopyableList } from "@/ui/copy.tsx";
import { Card, Facts } from "@/ui/layout.tsx";
import { None } from "@/ui/links.tsx";

export function RecorderPage({ name }: { name: string }) {
  const query = useQuery(api.recorders.get.queryOptions({ name }));
  return (
    <KindPage section={sections.recorders} kind="Recorder" name={name} query={query}>
      {(recorder) => (
        <>
          <ReplicasCard pods={recorder.pods} />
          <div className="grid gap-5 md:grid-cols-2">
            <Recordings {...recorder} />
            <DetailsCard {...recorder} />
          </div>
        </>
      )}
    </KindPage>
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
