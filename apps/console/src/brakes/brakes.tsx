import type { RouterInputs } from "@taildeck/api/router";
import type { BrakeRow, BrakeState } from "@taildeck/observer/views";
import { useQuery } from "@tanstack/react-query";
import { CirclePause, Hourglass, OctagonPause } from "lucide-react";
import { api } from "@/api/client.ts";
import { HiddenNote } from "@/kinds/hidden.tsx";
import { ReferenceLink } from "@/kinds/links.tsx";
import { type Reference, referenceKey } from "@/kinds/routes.ts";
import { Card, Tag } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { plural } from "@/ui/prose.tsx";
import { Ago } from "@/ui/time.tsx";

const looks = {
  paused: { icon: CirclePause, label: "Paused" },
  halted: { icon: OctagonPause, label: "Restart halted" },
  waiting: { icon: Hourglass, label: "Waiting to restart" },
};

function describeBrake({ state, reason }: Pick<BrakeRow, "state"> & { reason?: string }): string {
  const pausedKind = reason?.match(/^(.+)Paused$/)?.[1];
  return pausedKind ? `Paused with its ${pausedKind}` : looks[state].label;
}

export function BrakeTag({ state, reason }: { state: BrakeState; reason?: string }) {
  const Icon = looks[state].icon;
  return (
    <Tag>
      <Icon />
      {describeBrake({ state, reason })}
    </Tag>
  );
}

type BrakeFilter = RouterInputs["brakes"]["list"];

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

/** Lists the objects that are paused or waiting to restart, and renders nothing if there are none. */
export function BrakesCard({ proxyClass }: Pick<BrakeFilter, "proxyClass">) {
  const { items = [], total = 0, hidden } = useQuery(api.brakes.list.queryOptions({ proxyClass })).data ?? {};
  if (total === 0) return null;
  return (
    <Card title="Held back" actions={<span className="text-muted text-xs tabular-nums">{total}</span>}>
      <ul className="max-h-96 divide-y overflow-y-auto text-sm *:px-4 *:py-2.5">
        {items.map((brake) => (
          <li
            key={referenceKey(brake)}
            className="wrap-anywhere flex flex-wrap items-center justify-between gap-x-3 gap-y-1"
          >
            <ReferenceLink reference={brake} />
            <BrakeTag state={brake.state} reason={brake.reason} />
          </li>
        ))}
        {total > items.length && <li className="text-muted">and {total - items.length} more</li>}
      </ul>
      <HiddenNote hidden={hidden} isFooter />
    </Card>
  );
}
