import type { RouterInputs } from "@taildeck/api/router";
import type { BrakeRow } from "@taildeck/observer/views/brake";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import type { Reference } from "@/kinds/routes.ts";
import { Notice } from "@/ui/notice.tsx";
import { Prose, plural } from "@/ui/prose.tsx";
import { Ago } from "@/ui/time.tsx";
import { describeBrake } from "./brake-tag.tsx";

export type BrakeFilter = RouterInputs["brakes"]["list"];

function useFirstBrake(filter: BrakeFilter): { brake?: BrakeRow; total: number } {
  const { data } = useQuery(api.brakes.list.queryOptions({ ...filter, limit: 1 }));
  return { brake: data?.items[0], total: data?.total ?? 0 };
}

function Explanation({ brake, title }: { brake: BrakeRow; title: string }) {
  const kinds = { paused: "paused", halted: "warning", waiting: "info" } as const;
  const since = brake.since && (
    <span className="font-normal text-soft">
      {" "}
      for <Ago at={brake.since} bare />
    </span>
  );
  return (
    <Notice
      kind={kinds[brake.state]}
      title={
        <>
          {title}
          {brake.state === "paused" && since}
        </>
      }
    >
      <Prose text={brake.message} copyable />
    </Notice>
  );
}

/** What holds one object back, if anything does. */
export function BrakeNotice({ kind, namespace, name }: Reference) {
  const { brake } = useFirstBrake({ kind, namespace: namespace ?? undefined, name });
  return brake && <Explanation brake={brake} title={describeBrake(brake)} />;
}

/** All that a halt holds back say the same, so it is said once. */
export function HaltNotice({ proxyClass }: Pick<BrakeFilter, "proxyClass">) {
  const { brake, total } = useFirstBrake({ proxyClass, state: "halted" });
  return (
    brake && (
      <Explanation brake={brake} title={`Rollout halted, with ${plural(total, "proxy", "proxies")} to go`} />
    )
  );
}
