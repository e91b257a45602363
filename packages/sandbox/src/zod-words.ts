import { z } from "zod";

/** The API rewords Zod's errors for its whole process, and a simulator that shares one with it must not change. */
export const inZodsWords = { error: z.locales.en().localeError };
