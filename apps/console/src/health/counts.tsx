import type { ListedKind, StatusCounts } from "@taildeck/observer/views";
import type { Status } from "@taildeck/reconcile/browser";
import { noTailnet, routes } from "@/kinds/routes.ts";
import { hidesServices } from "@/kinds/table.ts";
import { None } from "@/ui/layout.tsx";
import { Link } from "@/ui/link.tsx";
import { StatusIcon, StatusLabel, statuses, toneOf, totalOf } from "./status.tsx";

interface BreakdownProps {
  counts: StatusCounts;
  /** This filter selects the same Services on the Services page. */
  filter: { tailnet?: string; proxyGroup?: string };
  hidden: ListedKind[];
}

/** Draws a bar of Services by status, with a link to each status's list. */
export function StatusBreakdown({ counts, filter, hidden }: BreakdownProps) {
  const present = statuses.filter((status) => counts[status] > 0);
  if (present.length === 0)
    return <None>{hidesServices(hidden) ? "Your role hides these" : "No Services"}</None>;
  return (
    <div className="space-y-1">
      <div className="flex h-1.5 gap-0.5">
        {present.map((status) => (
          <span
            key={status}
            data-tone={toneOf(status)}
            style={{ flexGrow: counts[status] }}
            className="min-w-1.5 rounded-full bg-tone-mark"
          />
        ))}
      </div>
      <div className="flex flex-wrap gap-x-3">
        {present.map((status) => (
          <Link
            key={status}
            href={routes.services({ ...filter, status })}
            className="flex h-6 items-center hover:underline"
          >
            <StatusLabel status={status} label={`${counts[status]} ${status}`} />
          </Link>
        ))}
      </div>
    </div>
  );
}

interface StatusFilterProps {
  counts: StatusCounts;
  value: Status | null;
  onChange: (status: Status | null) => void;
}

export function StatusFilter({ counts, value, onChange }: StatusFilterProps) {
  return (
    <fieldset aria-label="Status" className="flex flex-wrap gap-1.5">
      {[null, ...statuses].map((status) => (
        <button
          key={status}
          type="button"
          aria-pressed={status === value}
          onClick={() => onChange(status === value ? null : status)}
          className="inline-flex h-8 items-center gap-1.5 rounded-full border bg-card px-3 font-medium text-sm text-soft shadow-card hover:bg-sunken aria-pressed:border-accent aria-pressed:bg-accent-tint aria-pressed:text-ink"
        >
          {status && <StatusIcon status={status} />}
          {status ?? "All"}{" "}
          <span className="text-muted tabular-nums">{status ? counts[status] : totalOf(counts)}</span>
        </button>
      ))}
    </fieldset>
  );
}

export function readyCount({ ready, desired }: { ready: number; desired: number }): string {
  return `${ready}/${desired} ready`;
}

/** Shows the Services that are on no tailnet, so that the counts on the page add up to the total. */
export function WithoutTailnet({ counts }: { counts: StatusCounts }) {
  return (
    <>
      <div>
        <h3 className="font-medium text-base">No tailnet</h3>
        <p className="text-muted text-xs">These name a ProxyGroup that does not exist.</p>
      </div>
      <StatusBreakdown counts={counts} filter={{ tailnet: noTailnet }} hidden={[]} />
    </>
  );
}
