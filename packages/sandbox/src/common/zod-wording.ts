import { z } from "zod";

/** The API rewords Zod's errors for its whole process, so the simulators ask for Zod's own wording. */
export const zodWording = { error: z.locales.en().localeError };
