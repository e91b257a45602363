import { countEach, type Observer, operatorViewOf } from "@taildeck/observer";
import { type OperatorView, type ProxyRow, versionState } from "@taildeck/observer/views";
import { plural } from "@taildeck/reconcile/health";
import { orderBy, sumBy } from "es-toolkit";
import type { Versions } from "../shapes/overview.ts";

function tally(values: (string | number | null)[]): Versions["images"] {
  const groups = [...Map.groupBy(values, (value) => (value === null ? null : String(value)))];
  return orderBy(
    groups.map(([value, alike]) => ({ value, count: alike.length })),
    ["count", "value"],
    ["desc", "asc"],
  );
}

function driftSentence(
  { flavor, version }: OperatorView,
  counts: Versions["proxies"],
  total: number,
): string {
  if (flavor === "official")
    return "The official operator does not record on a proxy which version of it last synced there.";
  if (!version) return "The running operator's version is unknown, so drift cannot be told.";
  if (counts.current === total)
    return `Operator ${version} has synced ${total === 1 ? "the one proxy" : `all ${total} proxies`}.`;
  const rest = [
    counts.drifted && `${counts.drifted} last synced by another version`,
    counts.absent && `${counts.absent} with no version recorded, as the official operator leaves them`,
  ];
  return `Operator ${version} has synced ${counts.current} of ${total} proxies: ${rest.filter(Boolean).join(", and ")}.`;
}

export function versionsOf(observer: Observer, proxies: ProxyRow[], hidden: Versions["hidden"]): Versions {
  const operator = operatorViewOf(observer.operator());
  const counts = countEach(versionState.options, proxies, (proxy) => proxy.versionState);
  const running = proxies.flatMap(({ pods }) => pods).filter(({ image }) => image !== null);
  const images = tally(running.map(({ image }) => image));
  const outdated = sumBy(proxies, ({ rollingOut, replicas }) =>
    rollingOut ? replicas.desired - replicas.upToDate : 0,
  );
  const isPartial = hidden.length > 0;
  const sentences = [
    proxies.length > 0
      ? driftSentence(operator, counts, proxies.length)
      : !isPartial && "There are no proxies.",
    outdated > 0 && `${plural(outdated, "Pod")} ${outdated === 1 ? "is" : "are"} yet to be replaced.`,
    images.length > 1 && `The Pods run ${images.length} different images.`,
    isPartial && (proxies.length > 0 ? "Your role hides any other proxies." : "Your role hides the proxies."),
  ];
  return {
    operator,
    summary: sentences.filter(Boolean).join(" "),
    proxies: counts,
    pods: {
      upToDate: sumBy(proxies, ({ replicas }) => replicas.upToDate),
      desired: sumBy(proxies, ({ replicas }) => replicas.desired),
    },
    operatorVersions: tally(proxies.map(({ operatorVersion }) => operatorVersion)),
    images,
    capabilityVersions: tally(running.map(({ capabilityVersion }) => capabilityVersion)),
    hidden,
  };
}
