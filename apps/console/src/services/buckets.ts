import type { Span } from "@taildeck/api/shapes";
import type { Status } from "@taildeck/reconcile/browser";
import { range } from "es-toolkit";

/** A bucket is a slice of time, with the milliseconds that were spent in each status. */
export interface Bucket extends Record<Status, number> {
  from: number;
}

/** Cuts the end of a timeline into `count` slices of `widthMs`. Time that no span covers is Unknown. */
export function bucketsOf(
  spans: Pick<Span, "from" | "to" | "status">[],
  widthMs: number,
  count: number,
): Bucket[] {
  const last = spans.at(-1);
  if (!last) return [];
  const start = Date.parse(last.to) - count * widthMs;
  const unwatched = { Unknown: widthMs, Healthy: 0, Progressing: 0, Degraded: 0, Down: 0 };
  const buckets: Bucket[] = range(count).map((index) => ({ from: start + index * widthMs, ...unwatched }));
  for (const span of spans) {
    const [from, to] = [Math.max(Date.parse(span.from), start), Date.parse(span.to)];
    if (to <= start) continue;
    const covered = buckets.slice(Math.floor((from - start) / widthMs), Math.ceil((to - start) / widthMs));
    for (const bucket of covered) {
      const overlap = Math.min(to, bucket.from + widthMs) - Math.max(from, bucket.from);
      bucket.Unknown -= overlap;
      bucket[span.status] += overlap;
    }
  }
  return buckets;
}

/** Rounds down, so that an outage never reads as 100%. */
export function formatUptime(ratio: number): string {
  return new Intl.NumberFormat("en", {
    style: "percent",
    maximumFractionDigits: 2,
    roundingMode: "floor",
  }).format(ratio);
}
