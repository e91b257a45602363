import { TRPCError } from "@trpc/server";
import { z } from "zod";
import type { Fleet } from "./fleet.ts";

/** A filter that is empty, as in `?tailnet=&status=`, filters nothing. */
export const textFilter = z.string().max(253).optional();

export function choiceFilter<Choice extends string>(choices: readonly Choice[]) {
  return z.enum([...choices, ""], `must be one of ${choices.join(", ")}`).optional();
}

export const search = textFilter.describe("Words that must all occur, in any case.");

export function allows(filter: string | undefined, value: string | null): boolean {
  return !filter || filter === value;
}

export const wordsOf = (query = ""): string[] => query.toLowerCase().split(/\s+/).filter(Boolean);

/** A test of whether some fields hold every word of the query. */
export function matcherFor(query: string | undefined): (...fields: (string | null)[]) => boolean {
  const words = wordsOf(query);
  return (...fields) => {
    if (words.length === 0) return true;
    const text = fields.join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
}

/** While the cluster cannot be read, that something is not known does not mean that it does not exist. */
export function notFound({ gap }: Fleet, message: string): TRPCError {
  return gap
    ? new TRPCError({ code: "SERVICE_UNAVAILABLE", message: `${gap.message} ${gap.fix}` })
    : new TRPCError({ code: "NOT_FOUND", message });
}
