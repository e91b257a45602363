import type { Problem } from "../class/problem.ts";
import type { Draft } from "../class/yaml/draft.ts";
import { Annotation } from "../common/names.ts";
import { isPaused } from "../proxy/pause.ts";
import { describeHalt } from "../rollout/rollout.ts";
import type { ObservedCluster } from "./preview.ts";

function pauseWarnings({ proxyClass, locate }: Draft, { proxyClasses }: ObservedCluster): Problem[] {
  if (isPaused(proxyClass)) {
    const message = "This class is paused, so no proxy changes until the annotation is removed.";
    return [locate({ field: ["metadata", "annotations", Annotation.paused], reason: "Paused", message })];
  }
  if (!isPaused(proxyClasses.find(({ metadata }) => metadata.name === proxyClass.metadata.name))) return [];
  const message = `This class is paused now, and this version is not. The changes shown take effect as soon as ${Annotation.paused} is gone from it.`;
  return [locate({ field: ["metadata", "name"], reason: "Resumes", message })];
}

function limitWarnings(restarts: number, { settings, haltedBy }: ObservedCluster): Problem[] {
  if (restarts > 0 && haltedBy) return [{ reason: "RolloutHalted", message: describeHalt(haltedBy) }];
  const limit = settings?.maxRestarts;
  if (!limit || restarts <= limit) return [];
  const message = `Proxies restart ${limit} at a time (OPERATOR_MAX_RESTARTS), and the rest stay as they are if one does not come back.`;
  return [{ reason: "RolloutLimited", message }];
}

/** Warns of each pause or restart limit that would delay the drafts. `restarts` is the number of proxies that they restart. */
export function brakeWarnings(drafts: Draft[], restarts: number, cluster: ObservedCluster): Problem[] {
  if (cluster.flavor === "official") return [];
  return [...drafts.flatMap((draft) => pauseWarnings(draft, cluster)), ...limitWarnings(restarts, cluster)];
}
