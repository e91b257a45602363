import type { Versions } from "@taildeck/api/shapes";
import { useQuery } from "@tanstack/react-query";
import { sum } from "es-toolkit";
import { Progress } from "radix-ui";
import type { ReactNode } from "react";
import { api } from "@/api/client.ts";
import { Loaded } from "@/api/loaded.tsx";
import { Card, None, Tag } from "@/ui/layout.tsx";
import { Prose, plural } from "@/ui/prose.tsx";
import { describeOperator, ImageReference } from "./version.tsx";

export function VersionsCard({ tailnet }: { tailnet: string | undefined }) {
  const query = useQuery(api.proxies.versions.queryOptions({ tailnet }));
  return (
    <Card
      title="Versions"
      description={query.data && <Prose text={query.data.summary} />}
      actions={query.data && <Tag>{describeOperator(query.data.operator)}</Tag>}
    >
      <Loaded query={query} what="the versions">
        {({ proxies, pods, operatorVersions, images, capabilityVersions }) =>
          operatorVersions.length > 0 && (
            <div className="grid max-md:divide-y md:grid-cols-[1fr_1.3fr_0.8fr] md:divide-x">
              <Tally
                title="Operator version"
                tally={operatorVersions}
                absent="No annotation"
                unit={["proxy", "proxies"]}
              >
                <Meter
                  done={proxies.current}
                  total={sum(Object.values(proxies))}
                  label="proxies reconciled by this version"
                />
              </Tally>
              <Tally title="Image" tally={images} absent="No image">
                <Meter done={pods.upToDate} total={pods.desired} label="Pods on their latest template" />
              </Tally>
              <Tally title="Capability version" tally={capabilityVersions} absent="Not reported" />
            </div>
          )
        }
      </Loaded>
    </Card>
  );
}

interface TallyProps {
  title: string;
  tally: Versions["images"];
  absent: string;
  /** This names what is counted, if it is not Pods. */
  unit?: [one: string, many: string];
  children?: ReactNode;
}

function Tally({ title, tally, absent, unit = ["Pod", "Pods"], children }: TallyProps) {
  return (
    <div className="flex min-w-0 flex-col gap-1.5 p-4 text-sm">
      <h3 className="font-medium text-muted text-xs">{title}</h3>
      {tally.length === 0 && <None />}
      {tally.map(({ value, count }) => (
        <p key={value} className="flex items-baseline justify-between gap-3">
          {value === null ? <None>{absent}</None> : <ImageReference reference={value} />}
          <span className="whitespace-nowrap text-muted text-xs tabular-nums">{plural(count, ...unit)}</span>
        </p>
      ))}
      {children}
    </div>
  );
}

function Meter({ done, total, label }: { done: number; total: number; label: string }) {
  if (total === 0) return null;
  const percent = Math.min(100, (100 * done) / total);
  return (
    <div data-tone={done >= total ? "healthy" : "progressing"} className="mt-auto space-y-1.5 pt-2">
      <Progress.Root value={percent} aria-label={label} className="h-1.5 rounded-full bg-hover">
        <Progress.Indicator className="h-full rounded-full bg-tone-mark" style={{ width: `${percent}%` }} />
      </Progress.Root>
      <p className="text-muted text-xs">
        {done} of {total} {label}
      </p>
    </div>
  );
}
