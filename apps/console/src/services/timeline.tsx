import type { Span, Uptime } from "@taildeck/api/shapes";
import type { ServiceKind } from "@taildeck/observer/views";
import { useQuery } from "@tanstack/react-query";
import { format, formatDistanceStrict, minutesToMilliseconds } from "date-fns";
import { sum } from "es-toolkit";
import { useState } from "react";
import { Bar, BarChart, Tooltip, XAxis, YAxis } from "recharts";
import { api } from "@/api/client.ts";
import { Loaded } from "@/api/loaded.tsx";
import { describeReason } from "@/health/reason.ts";
import { StatusLabel, statuses, toneOf } from "@/health/status.tsx";
import { ShowMoreButton } from "@/ui/button.tsx";
import { Card } from "@/ui/layout.tsx";
import { formatMoment } from "@/ui/time.tsx";
import { type Bucket, bucketsOf, formatUptime } from "./buckets.ts";

const changesShown = 5;

/** Each period is drawn as `slices` bars, each of which covers `minutes`. */
const periods = {
  hour: { label: "hour", slices: 60, minutes: 1, tickFormat: "HH:mm" },
  day: { label: "24 hours", slices: 72, minutes: 20, tickFormat: "HH:mm" },
  week: { label: "7 days", slices: 84, minutes: 120, tickFormat: "EEE d" },
};

const lengthOf = (ms: number) => formatDistanceStrict(0, ms);

export function Timeline({ service }: { service: { kind: ServiceKind; namespace: string; name: string } }) {
  const query = useQuery(api.history.timeline.queryOptions(service));
  return (
    <Card title="Health over time">
      <Loaded query={query} what="the timeline">
        {({ spans, day, week }) => (
          <>
            <div className="space-y-3 p-4">
              <Chart {...periods.hour} spans={spans} />
              <Chart {...periods.day} spans={spans} uptime={day} />
              <Chart {...periods.week} spans={spans} uptime={week} />
              <p className="text-muted text-xs">
                Uptime counts Healthy and Degraded time against Down time. Grey is Unknown, as when nothing
                was watching.
              </p>
            </div>
            <Changes spans={spans} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

type ChartProps = typeof periods.hour & { spans: Span[]; uptime?: Uptime };

function UptimeFigure({ ratio, seconds }: Uptime) {
  if (ratio === null) return <span className="text-muted">No uptime measured</span>;
  return (
    <span className="text-muted">
      <strong className="font-semibold text-ink tabular-nums">{formatUptime(ratio)}</strong> uptime over{" "}
      {lengthOf(1000 * sum([seconds.Healthy, seconds.Degraded, seconds.Down]))} measured
    </span>
  );
}

function Chart({ label, slices, minutes, tickFormat, spans, uptime }: ChartProps) {
  const widthMs = minutesToMilliseconds(minutes);
  const buckets = bucketsOf(spans, widthMs, slices);
  return (
    <figure aria-label={`Last ${label}`}>
      <figcaption className="mb-1.5 flex flex-wrap items-baseline justify-between gap-x-4 text-sm">
        <span className="font-medium">Last {label}</span>
        {uptime && <UptimeFigure {...uptime} />}
      </figcaption>
      <BarChart
        responsive
        width="100%"
        height={48}
        data={buckets}
        barCategoryGap={1}
        margin={{ top: 0, right: 0, bottom: 0, left: 0 }}
        accessibilityLayer={false}
      >
        <XAxis
          dataKey="from"
          height={22}
          ticks={buckets.filter((_, index) => index % 12 === 6).map(({ from }) => from)}
          tickFormatter={(from: number) => format(from, tickFormat)}
          tick={{ fill: "var(--color-muted)", fontSize: 11 }}
          axisLine={false}
          tickLine={false}
        />
        <YAxis hide domain={[0, widthMs]} />
        <Tooltip
          cursor={false}
          isAnimationActive={false}
          wrapperStyle={{ zIndex: 10 }}
          content={({ payload }) => payload[0] && <Slice bucket={payload[0].payload} widthMs={widthMs} />}
        />
        {/* The worst is drawn last, so that no neighbour covers a sliver of it. */}
        {statuses.toReversed().map((status) => (
          <Bar
            key={status}
            dataKey={status}
            stackId="time"
            isAnimationActive={false}
            shape={(bar) => <Piece {...bar} tone={toneOf(status)} />}
          />
        ))}
      </BarChart>
    </figure>
  );
}

type Box = Record<"x" | "y" | "width" | "height", number>;

/** Draws one status's part of a bar, at least 4 px tall so that an outage of seconds still shows. */
function Piece({ x, y, width, height, tone }: Box & { tone: string }) {
  if (height === 0) return null;
  const drawn = Math.max(height, 4);
  return (
    <rect
      data-tone={tone}
      x={x}
      y={Math.max(0, y + height - drawn)}
      width={width}
      height={drawn}
      rx={1.5}
      className={tone === "unknown" ? "fill-tone-mark/40" : "fill-tone-mark"}
    />
  );
}

function Slice({ bucket, widthMs }: { bucket: Bucket; widthMs: number }) {
  return (
    <div className="space-y-1 rounded-lg border bg-card px-3 py-2 text-xs shadow-float">
      <p className="font-medium">
        {format(bucket.from, "d MMM, HH:mm")} to {format(bucket.from + widthMs, "HH:mm")}
      </p>
      {statuses
        .filter((status) => bucket[status] > 0)
        .map((status) => (
          <p key={status} className="flex justify-between gap-4 text-muted">
            <StatusLabel status={status} />
            {lengthOf(bucket[status])}
          </p>
        ))}
    </div>
  );
}

function Changes({ spans }: { spans: Span[] }) {
  const [shown, setShown] = useState(changesShown);
  return (
    <>
      <ol aria-label="Changes of health" className="text-sm">
        {spans
          .slice(-shown)
          .toReversed()
          .map(({ from, to, status, reason, message }) => (
            <li key={from} className="flex flex-wrap items-center gap-x-3 border-t px-4 py-2">
              <StatusLabel status={status} className="w-24" />
              <span className="min-w-32 flex-1" title={message}>
                {reason !== status && describeReason(reason)}
              </span>
              <span className="text-muted text-xs tabular-nums">
                {formatMoment(from)} · {formatDistanceStrict(from, to)}
              </span>
            </li>
          ))}
      </ol>
      {spans.length > shown && (
        <ShowMoreButton onClick={() => setShown(shown + 50)}>Show earlier changes</ShowMoreButton>
      )}
    </>
  );
}
