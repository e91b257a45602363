import type { Overview } from "@taildeck/api/shapes/overview";
import { sum, sumBy } from "es-toolkit";
import { noTailnet } from "../routes.ts";

const number = (count: number) => count.toLocaleString("en");
const needs = (count: number) => `${count === 1 ? "needs" : "need"} attention`;

/** Everything but Services that the overview calls broken. */
export function countOtherProblems(overview: Overview): number {
  const { Service: _, ...leftOut } = overview.moreBroken;
  const lists = [
    overview.brokenGroups,
    overview.brokenConnectors,
    overview.brokenPeerRelays,
    overview.brokenRecorders,
    overview.brokenPolicies,
    overview.brokenDnsConfigs,
    overview.tailnets.filter(({ health }) => health.status === "Down"),
  ];
  return sumBy(lists, ({ length }) => length) + sum(Object.values(leftOut));
}

function servicesSentence({ counts, tailnet, hidden, notices }: Overview): string {
  const total = sum(Object.values(counts));
  const broken = counts.Down + counts.Degraded + counts.Unknown;
  const isPartial = hidden.includes("Service") || hidden.includes("Ingress");
  const place = tailnet ? ` on ${tailnet === noTailnet ? "no tailnet" : tailnet}` : "";
  if (total === 0) {
    if (notices.some(({ reason }) => reason === "ClusterUnreadable"))
      return "The console cannot read all of the cluster, and sees no Services.";
    return isPartial ? `Your role hides the Services${place}.` : `There are no Services${place}.`;
  }
  const services = `${number(total)} ${total === 1 ? "Service" : "Services"}${place}${isPartial ? " that you may see" : ""}`;
  return broken > 0
    ? `${number(broken)} of ${services} ${needs(broken)}.`
    : `${services}, none of them broken.`;
}

export function headlineOf(overview: Overview): string {
  const others = countOtherProblems(overview);
  const rest =
    others > 0 ? ` ${number(others)} other ${others === 1 ? "object" : "objects"} ${needs(others)}.` : "";
  return servicesSentence(overview) + rest;
}
