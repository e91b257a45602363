import { z } from "zod";

/** Worst first. Unknown outranks Progressing, because it may hide an outage. */
export const statuses = ["Down", "Degraded", "Unknown", "Progressing", "Healthy"] as const;

export const healthStatus = z.enum(statuses);
export type Status = z.infer<typeof healthStatus>;

export const health = z.object({
  status: healthStatus,
  reason: z.string().describe("The cause, as one machine-readable word."),
  message: z.string().describe("The cause, as a sentence."),
  fix: z.string().describe("What to do about it; empty if nothing. Commands stand in backticks."),
  since: z.iso.datetime().describe("When this status began."),
});
export type Health = z.infer<typeof health>;

export const hop = z.object({
  kind: z
    .enum(["tailnet", "tailscaleService", "replica", "service", "endpoints", "target"])
    .describe("Neighbouring replicas carry traffic side by side."),
  name: z.string(),
  status: healthStatus,
  summary: z.string().describe("The hop's state, in a few words."),
  failing: z.boolean().describe("Whether the cause of the Service's status lies here."),
  problem: health.pick({ reason: true, message: true, fix: true }).nullable(),
});
export type Hop = z.infer<typeof hop>;

/** Lower is worse. */
export function severity(status: Status): number {
  return statuses.indexOf(status);
}
