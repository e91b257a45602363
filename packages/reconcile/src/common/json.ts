import { attempt } from "es-toolkit";
import type { z } from "zod";

/** Returns undefined for anything but JSON of the right shape. It gives no error, because the text may contain keys. */
export function parseJson<T>(text: string | undefined, schema: z.ZodType<T>): T | undefined {
  if (!text) return undefined;
  return schema.safeParse(attempt(() => JSON.parse(text))[1]).data;
}
