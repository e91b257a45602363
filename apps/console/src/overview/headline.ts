import type { Overview } from "@taildeck/api/shapes";
import { sum, sumBy } from "es-toolkit";
import { noTailnet } from "../kinds/routes.ts";
import { hidesServices } from "../kinds/table.ts";
import { brokenListsOf } from "./broken-lists.ts";

const number = (count: number) => count.toLocaleString("en");
const needs = (count: number) => `${count === 1 ? "needs" : "need"} attention`;

function servicesSentence({ counts, tailnet, hidden, notices }: Overview): string {
  const total = sum(Object.values(counts));
  const broken = counts.Down + counts.Degraded + counts.Unknown;
  const isPartial = hidesServices(hidden);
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
  const others = sumBy(brokenListsOf(overview), ({ rows, more }) => rows.length + more);
  const rest =
    others > 0 ? ` ${number(others)} other ${others === 1 ? "object" : "objects"} ${needs(others)}.` : "";
  return servicesSentence(overview) + rest;
}
