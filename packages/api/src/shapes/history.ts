import { instant } from "@taildeck/observer/views";
import { healthStatus } from "@taildeck/reconcile/browser";
import { z } from "zod";

const span = z.object({
  from: instant,
  to: instant,
  status: healthStatus,
  reason: z
    .string()
    .describe("NotWatched for time when no console was recording, NotExposed before it existed."),
  message: z.string(),
});

const uptime = z.object({
  ratio: z
    .number()
    .nullable()
    .describe("Healthy and Degraded time over that and Down time. Null if there was none of these."),
  seconds: z.record(healthStatus, z.number()),
});

export const timeline = z.object({
  spans: z.array(span).describe("The last 7 days, oldest first, without gaps."),
  day: uptime,
  week: uptime,
});

export type Span = z.infer<typeof span>;
export type Uptime = z.infer<typeof uptime>;
export type Timeline = z.infer<typeof timeline>;
