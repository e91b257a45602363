import type { RouterInputs } from "@taildeck/api/router";
import type { BrakeRow } from "@taildeck/observer/views";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import type { Reference } from "@/kinds/routes.ts";
import { Notice } from "@/ui/notice.tsx";
import { plural } from "@/ui/prose.tsx";
import { Ago } from "@/ui/time.tsx";
import { describeBrake } from "./brake-tag.tsx";

export type BrakeFilter = RouterInputs["brakes"]["list"];

const noticeKinds = { paused: "paused", halted: "warning", waiting: "info" } as const;

/** Explains the first brake that matches the filter, and renders nothing if none does. */
function FirstBrake(props: { filter: BrakeFilter; titleOf: (brake: BrakeRow, total: number) => string }) {
  const { data } = useQuery(api.brakes.list.queryOptions({ ...props.filter, limit: 1 }));
  const brake = data?.items[0];
  if (!brake) return null;
  const title = (
    <>
      {props.titleOf(brake, data.total)}
      {brake.state === "paused" && brake.since && (
        <span className="font-normal text-soft">
          {" "}
          for <Ago at={brake.since} bare />
        </span>
      )}
    </>
  );
  return <Notice kind={noticeKinds[brake.state]} title={title} text={brake.message} copyable />;
}

/** Says that an object is paused, or that its restart is waiting or halted. */
export function BrakeNotice({ kind, namespace, name }: Reference) {
  return <FirstBrake filter={{ kind, namespace: namespace || undefined, name }} titleOf={describeBrake} />;
}

/** Every proxy in a halted rollout has the same message, so one notice covers them all. */
export function HaltNotice({ proxyClass }: Pick<BrakeFilter, "proxyClass">) {
  return (
    <FirstBrake
      filter={{ proxyClass, state: "halted" }}
      titleOf={(_, total) => `Rollout halted, with ${plural(total, "proxy", "proxies")} to go`}
    />
  );
}
