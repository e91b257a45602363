import type { BrakeRow, BrakeState } from "@taildeck/observer/views";
import { CirclePause, Hourglass, OctagonPause } from "lucide-react";
import { Tag } from "@/ui/layout.tsx";

const looks = {
  paused: { icon: CirclePause, label: "Paused" },
  halted: { icon: OctagonPause, label: "Restart halted" },
  waiting: { icon: Hourglass, label: "Waiting to restart" },
};

export function describeBrake({ state, reason }: Pick<BrakeRow, "state"> & { reason?: string }): string {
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
