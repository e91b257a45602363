import type { Observer } from "@taildeck/observer/observer";
import { tailnetCalled } from "@taildeck/observer/reports/summaries";
import { defaultTailnetName, noTailnetName } from "@taildeck/observer/views/rows";
import { TRPCError } from "@trpc/server";
import { uniq } from "es-toolkit";
import { z } from "zod";
import { type Viewer, visibleTailnets } from "./visible.ts";

/** A filter that is empty, as in `?tailnet=&status=`, filters nothing. */
export const textFilter = z.string().max(253).optional();

export function choiceFilter<Choice extends string>(choices: readonly Choice[]) {
  return z.enum([...choices, ""], `must be one of ${choices.join(", ")}`).optional();
}

export const search = z.string().max(2048).optional().describe("Words that must all occur, in any case.");

/** Pass its value through `pickedTailnet`. */
export const tailnetFilter = textFilter.describe(
  `A Tailnet's name, "${defaultTailnetName}" or "default" for the operator's own, or "${noTailnetName}" for what is on none.`,
);

export function allows(filter: string | undefined, value: string | null): boolean {
  return !filter || filter === value;
}

export function allowsTailnet(picked: string | undefined, { tailnet }: { tailnet: string | null }): boolean {
  return allows(picked, tailnet ?? noTailnetName);
}

/** Throws NOT_FOUND alike for a tailnet that does not exist and for one that the caller may not see. */
export async function requireTailnet(viewer: Viewer, name: string): Promise<string> {
  const names = await visibleTailnets(viewer);
  const found = tailnetCalled(name, names);
  if (found) return found;
  throw notFound(
    viewer.observer,
    `There is no tailnet ${JSON.stringify(name)} that you may see. Choose one of ${names.join(", ")}.`,
  );
}

/** What a `tailnetFilter` picks. A misspelt name is refused, because an empty list would pass for all being well. */
export async function pickedTailnet(viewer: Viewer, filter: string | undefined): Promise<string | undefined> {
  if (!filter) return undefined;
  return [defaultTailnetName, noTailnetName].includes(filter) ? filter : requireTailnet(viewer, filter);
}

const addressPatterns = [
  /^[a-z][a-z\d+.-]*:\/\//, // https://web.example.ts.net/cart
  /^(?!svc:)([^:/]+|\[.+\]):\d+(\/|$)/, // 100.64.0.1:80, [fd7a::1]:80
  /^[^:/]+\.ts\.net\//, // web.example.ts.net/cart
];

/** People paste what they have at hand: a URL, a host with a port, or a DNS name in full. Each stands for its host. */
function hostIn(word: string): string {
  const isAddress = addressPatterns.some((pattern) => pattern.test(word));
  const host = isAddress && URL.parse(word.includes("://") ? word : `tcp://${word}`)?.hostname;
  return (host || word)
    .replace(/^\[(.+)\]$/, "$1")
    .replace(/(?<=[a-z])\.$/, "")
    .replace(/(?<=\.svc)\..+$/, "");
}

export const wordsOf = (query = ""): string[] =>
  uniq(query.toLowerCase().split(/\s+/).filter(Boolean).map(hostIn));

/** A test of whether some fields hold every word of the query. */
export function matcherFor(query: string | undefined): (...fields: (string | null)[]) => boolean {
  const words = wordsOf(query);
  return (...fields) => {
    if (words.length === 0) return true;
    const text = fields.join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
}

/** While the cluster cannot be read, an object that is missing from the caches may still exist. */
export function notFound({ unreadable }: Observer, message: string): TRPCError {
  return unreadable
    ? new TRPCError({ code: "SERVICE_UNAVAILABLE", message: `${unreadable.message} ${unreadable.fix}` })
    : new TRPCError({ code: "NOT_FOUND", message });
}
