import { format, formatDistanceStrict } from "date-fns";
import { useSyncExternalStore } from "react";

const tickMs = 5000;

function subscribeToClock(onTick: () => void): () => void {
  const timer = setInterval(onTick, tickMs);
  return () => clearInterval(timer);
}

function currentTick(): number {
  return Math.ceil(Date.now() / tickMs) * tickMs;
}

type Moment = string | number;

export function formatMoment(at: Moment): string {
  return format(at, "d MMM yyyy, HH:mm:ss");
}

/** Shows how long ago `at` was, and keeps it current: "3 minutes ago", or "3 minutes" when `bare`. */
export function Ago({ at, bare }: { at: Moment; bare?: boolean }) {
  useSyncExternalStore(subscribeToClock, currentTick);
  const then = new Date(at);
  // The server's clock may run ahead of the browser's.
  const distance = formatDistanceStrict(then, Math.max(Date.now(), then.getTime()), {
    roundingMethod: "floor",
  });
  return (
    <time dateTime={then.toISOString()} title={formatMoment(at)} className="whitespace-nowrap tabular-nums">
      {bare ? distance : `${distance} ago`}
    </time>
  );
}
