import { health } from "@taildeck/reconcile/browser";
import { z } from "zod";
import { instant } from "./common.ts";

/** A device set is an object, such as a Connector, that is nothing but devices of its own in one StatefulSet. */
export const deviceSetRow = z.object({
  name: z.string(),
  uid: z.string(),
  tailnet: z.string(),
  health,
  serving: z.boolean().nullable().describe("Whether any replica does its work; null if unknown."),
  applied: z.boolean().nullable().describe("Whether the latest spec is in force; null if unknown."),
  replicas: z.object({ ready: z.int(), desired: z.int() }),
  proxy: z.string().nullable().describe("The StatefulSet that runs it."),
  tags: z.array(z.string()),
  createdAt: instant,
});
export type DeviceSetRow = z.infer<typeof deviceSetRow>;
