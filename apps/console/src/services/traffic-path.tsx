import type { Hop, Status } from "@taildeck/reconcile/browser";
import {
  ArrowDown,
  Container,
  Crosshair,
  Globe,
  LockKeyhole,
  type LucideIcon,
  Network,
  Server,
  Split,
  Waypoints,
} from "lucide-react";
import { describeReason } from "@/health/reason.ts";
import { StatusIcon, StatusLabel, statuses, toneOf } from "@/health/status.tsx";
import { cn } from "@/ui/cn.ts";
import { Card } from "@/ui/layout.tsx";
import { Prose } from "@/ui/prose.tsx";

const kinds: Record<Hop["kind"], { label: string; icon: LucideIcon }> = {
  tailnet: { label: "Tailnet", icon: Globe },
  tailscaleService: { label: "Tailscale Service", icon: Waypoints },
  replica: { label: "Proxy", icon: Container },
  service: { label: "Kubernetes Service", icon: Network },
  endpoints: { label: "Endpoints", icon: Server },
  certificate: { label: "Certificate", icon: LockKeyhole },
  ingress: { label: "Ingress", icon: Split },
  backend: { label: "Backend", icon: Server },
  target: { label: "Target", icon: Crosshair },
};

/** The wires assume this many pixels between the centres of stacked hops: `h-30` plus `gap-4`. */
const hopPitch = 136;

/** Neighbouring replicas or backends carry traffic side by side, so they share a stage. */
function stagesOf(path: Hop[]): Hop[][] {
  const stages: Hop[][] = [];
  for (const hop of path) {
    const last = stages.at(-1);
    if (last?.[0]?.kind === hop.kind) last.push(hop);
    else stages.push([hop]);
  }
  return stages;
}

const idOf = ({ kind, name }: Hop) => `${kind} ${name}`;

export function TrafficPath({ path, cause }: { path: Hop[]; cause: string }) {
  const stages = stagesOf(path);
  const otherProblems = path.filter(({ problem }) => problem && !cause.includes(problem.message));
  return (
    <Card title="Traffic path" className="@container">
      <ol className="dotted flex @4xl:flex-row flex-col @4xl:items-center @4xl:justify-center bg-sunken px-5 py-7">
        {stages.map((hops, index) => {
          const previous = stages[index - 1];
          return (
            <li
              key={hops.map(idOf).join()}
              className={cn(
                "flex min-w-0 @4xl:flex-row flex-col items-center",
                previous ? "@4xl:max-w-72 @4xl:flex-[1_1_2.5rem]" : "@4xl:max-w-62 @4xl:flex-1",
              )}
            >
              {previous && <Wires from={previous} to={hops} />}
              <div className="flex w-full min-w-0 flex-col gap-4">
                {hops.map((hop) => (
                  <HopCard key={idOf(hop)} hop={hop} />
                ))}
              </div>
            </li>
          );
        })}
      </ol>
      {otherProblems.map((hop) => (
        <OtherProblem key={idOf(hop)} hop={hop} />
      ))}
    </Card>
  );
}

function Wires({ from, to }: { from: Hop[]; to: Hop[] }) {
  const heightOf = (index: number, stage: Hop[]) => (index - (stage.length - 1) / 2) * hopPitch;
  const worse = (...ends: Status[]) => statuses.find((status) => ends.includes(status)) ?? "Unknown";
  return (
    <>
      <ArrowDown className="my-2 @4xl:hidden size-4 text-muted" />
      <svg
        aria-hidden="true"
        viewBox="0 0 40 1"
        className="@4xl:block hidden h-px w-10 shrink-0 overflow-visible"
      >
        {from.flatMap((start, startIndex) =>
          to.map((end, endIndex) => {
            const [y1, y2] = [heightOf(startIndex, from), heightOf(endIndex, to)];
            const status = worse(start.status, end.status);
            return (
              <g
                key={idOf(start) + idOf(end)}
                data-tone={toneOf(status)}
                className="fill-none stroke-[1.5] stroke-tone-mark"
                strokeLinecap="round"
                strokeLinejoin="round"
              >
                <path
                  d={`M0 ${y1} C22 ${y1} 12 ${y2} 34 ${y2} H38`}
                  strokeDasharray={status === "Healthy" ? undefined : "3 4"}
                />
                <path d={`M34 ${y2 - 4} l4 4 l-4 4`} />
              </g>
            );
          }),
        )}
      </svg>
    </>
  );
}

function HopCard({ hop: { kind, name, summary, status, failing } }: { hop: Hop }) {
  const { label, icon: Icon } = kinds[kind];
  const [title, detail] = name === label ? [summary] : [name, summary];
  return (
    <figure
      aria-label={`${label} ${title}`}
      data-tone={toneOf(status)}
      className={cn(
        "relative flex @4xl:h-30 min-w-0 flex-col rounded-lg border bg-card px-3 py-2.5 shadow-card",
        failing && "border-tone-mark ring-3 ring-tone-mark/20",
      )}
    >
      <p className="flex items-center gap-1.5 text-muted text-xs">
        <Icon className="size-3.5 shrink-0" />
        <span className="truncate">{label}</span>
      </p>
      <p className="mt-1.5 truncate font-semibold text-sm" title={title}>
        {title}
      </p>
      <p className="wrap-anywhere mb-1 line-clamp-2 text-muted text-xs" title={detail}>
        {detail}
      </p>
      <StatusLabel status={status} className="mt-auto" />
      {failing && (
        <span className="absolute -top-2.5 right-2.5 rounded-full bg-tone px-2 font-semibold text-[11px] text-card leading-4.5">
          {status === "Down" || status === "Degraded" ? "Fails here" : "Cause here"}
        </span>
      )}
    </figure>
  );
}

function OtherProblem({ hop: { name, status, problem } }: { hop: Hop }) {
  if (!problem) return null;
  return (
    <div className="flex gap-2.5 border-t px-4 py-2.5 text-sm">
      <StatusIcon status={status} className="mt-1" />
      <p className="wrap-anywhere text-soft">
        <span className="font-medium text-ink">
          {name}: {describeReason(problem.reason)}.
        </span>{" "}
        <Prose text={`${problem.message} ${problem.fix}`} />
      </p>
    </div>
  );
}
