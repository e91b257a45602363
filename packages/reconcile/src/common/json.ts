import { attempt } from "es-toolkit";
import type { z } from "zod";

/** Undefined for anything but JSON of the right shape. It says no more, because the text may hold keys. */
export function parseJson<T>(text: string | undefined, schema: z.ZodType<T>): T | undefined {
  if (!text) return undefined;
  return schema.safeParse(attempt(() => JSON.parse(text))[1]).data;
}
