import { type Observer, tailnetCalled } from "@taildeck/observer";
import { defaultTailnetName, noTailnetName } from "@taildeck/observer/views";
import type { SortKey } from "@taildeck/reconcile/common";
import { type Health, severity } from "@taildeck/reconcile/health";
import type { ObjectName } from "@taildeck/reconcile/kubernetes";
import type { TRPCError } from "@trpc/server";
import { uniq } from "es-toolkit";
import { z } from "zod";
import { notFound, unavailable } from "../common/errors.ts";
import { type Viewer, visibleTailnets } from "./visible.ts";

/** A filter that is empty, as in `?tailnet=&status=`, filters nothing. */
export const textFilter = z.string().max(253).optional();

export const plainText = z
  .string()
  .max(1024)
  .regex(/^\P{Cc}*$/u, "must not hold control characters");

export function choiceFilter<Choice extends string>(choices: readonly Choice[]) {
  return z.enum([...choices, ""], `must be one of ${choices.join(", ")}`).optional();
}

export const wordsFilter = z
  .string()
  .max(2048)
  .optional()
  .describe("Words that must all occur, in any case.");

/** Pass its value to `pickTailnet`. */
export const tailnetFilter = textFilter.describe(
  `A Tailnet's name, "${defaultTailnetName}" or "default" for the operator's own, or "${noTailnetName}" for what is on none.`,
);

export function passesFilter(filter: string | undefined, value: string | null): boolean {
  return !filter || filter === value;
}

/** Throws NOT_FOUND alike for a tailnet that does not exist and for one that the caller may not see. */
export async function requireTailnet(viewer: Viewer, name: string): Promise<string> {
  const names = await visibleTailnets(viewer);
  const found = tailnetCalled(name, names);
  if (found) return found;
  throw notFoundIn(
    viewer.observer,
    `There is no tailnet ${JSON.stringify(name)} that you may see. Choose one of ${names.join(", ")}.`,
  );
}

/** Resolves a `tailnetFilter`. A misspelt name is refused, because an empty list would look as if all were well. */
export async function pickTailnet(viewer: Viewer, filter: string | undefined) {
  const isBuiltIn = filter === defaultTailnetName || filter === noTailnetName;
  const picked = !filter || isBuiltIn ? filter : await requireTailnet(viewer, filter);
  return {
    picked,
    isPicked: (row: { tailnet: string | null }) => passesFilter(picked, row.tailnet ?? noTailnetName),
  };
}

const addressPatterns = [
  /^[a-z][a-z\d+.-]*:\/\//, // https://web.example.ts.net/cart
  /^(?!svc:)([^:/]+|\[.+\]):\d+(\/|$)/, // 100.64.0.1:80, [fd7a::1]:80
  /^[^:/]+\.ts\.net\//, // web.example.ts.net/cart
];

/** Reduces a pasted URL, a host with a port, or a full DNS name to the host that it names. */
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

/** Returns a function that tests whether its fields contain every word of the query. */
export function wordMatcher(query: string | undefined): (...fields: (string | null)[]) => boolean {
  const words = wordsOf(query);
  return (...fields) => {
    if (words.length === 0) return true;
    const text = fields.join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
}

/** While the cluster cannot be read, an object that is missing from the caches may still exist. */
export function notFoundIn({ unreadable }: Observer, message: string): TRPCError {
  return unreadable ? unavailable(`${unreadable.message} ${unreadable.fix}`) : notFound(message);
}

/** The sort key of a list that shows the least healthy first. */
export function worstFirst({ health, namespace = "", name }: ObjectName & { health: Health }): SortKey {
  return [severity(health.status), namespace, name];
}
