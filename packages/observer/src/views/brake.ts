import { z } from "zod";
import { instant, objectReference } from "./common.ts";

export const brakeState = z
  .enum(["paused", "halted", "waiting"])
  .describe("Waiting: its proxy has yet to restart. Halted: it cannot, because another did not come back.");
export type BrakeState = z.infer<typeof brakeState>;

export const brakeRow = objectReference.extend({
  state: brakeState,
  reason: z.string().describe("That of its TailscalePaused or TailscaleRestartPending condition."),
  message: z.string().describe("What holds it back, and the way out. Commands stand in backticks."),
  since: instant.nullable().describe("Null until the operator has seen the pause."),
  proxyClass: z.string().nullable().describe("The class of its own proxy."),
});
export type BrakeRow = z.infer<typeof brakeRow>;
