import { instant } from "@taildeck/observer/views/common";
import { z } from "zod";

const status = z.enum(["Healthy", "Progressing", "Degraded", "Down", "Unknown"]);

const span = z.object({
  from: instant,
  to: instant,
  status,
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
  seconds: z.record(status, z.number()),
});

export const timeline = z.object({
  spans: z.array(span).describe("The last 7 days, oldest first, without gaps."),
  day: uptime,
  week: uptime,
});

export type Span = z.infer<typeof span>;
export type Uptime = z.infer<typeof uptime>;
export type Timeline = z.infer<typeof timeline>;
