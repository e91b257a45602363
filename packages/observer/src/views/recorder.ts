import { z } from "zod";
import { deviceSetRow } from "./device-set.ts";

export const recorderRow = deviceSetRow.extend({
  s3: z
    .object({
      endpoint: z.string().nullable(),
      bucket: z.string().nullable(),
      credentialsSecret: z.string().nullable().describe("Its name, in the operator's namespace."),
    })
    .nullable()
    .describe("Null if recordings stay in the Pod."),
  urls: z
    .array(z.string())
    .nullable()
    .describe("The page of each replica on the tailnet; null without enableUI."),
});
export type RecorderRow = z.infer<typeof recorderRow>;
