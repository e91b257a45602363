import type { Health } from "@taildeck/reconcile/browser";
import { Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "@/ui/cn.ts";
import { panel } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Prose } from "@/ui/prose.tsx";
import { Ago, formatMoment } from "@/ui/time.tsx";
import { describeReason } from "./reason.ts";
import { StatusIcon, toneOf } from "./status.tsx";

/** `since` is optional here, because a Tailnet's health has no start time. */
export type ShownHealth = Omit<Health, "since"> & { since?: string };

/** Shows an object's status, its cause, how long it has lasted, and the fix. */
export function Verdict({ health, children }: { health: ShownHealth; children?: ReactNode }) {
  const { status, reason, message, fix, since } = health;
  return (
    <section
      aria-label="Verdict"
      data-tone={toneOf(status)}
      className={cn(panel, "overflow-clip border-tone-mark/40")}
    >
      <div className="flex flex-wrap gap-x-3 gap-y-2 bg-tone-tint p-4">
        <StatusIcon status={status} className="mt-0.5 size-5" />
        <div className="wrap-anywhere min-w-0 flex-1 basis-56">
          <h2 className="font-semibold text-[15px]">
            <span className="text-tone">{status}</span>
            {reason !== status && ` · ${describeReason(reason)}`}
          </h2>
          <p className="mt-0.5 text-soft">
            <Prose text={message} />
          </p>
          {children}
        </div>
        {since && (
          <p className="text-muted text-xs leading-5 sm:text-right">
            <span className="block font-medium text-ink text-sm">
              for <Ago at={since} bare />
            </span>
            since {formatMoment(since)}
          </p>
        )}
      </div>
      {fix && (
        <div className="flex gap-3 border-tone-mark/25 border-t px-4 py-3">
          <Wrench className="mx-0.5 mt-1 size-4 shrink-0 text-muted" />
          <p className="wrap-anywhere text-soft leading-6">
            <strong className="font-semibold text-ink">Fix.</strong> <Prose text={fix} copyable />
          </p>
        </div>
      )}
    </section>
  );
}

/** Shows the reason and the message in a table cell. */
export function Cause({ health }: { health: ShownHealth }) {
  return (
    <>
      {health.status !== "Healthy" && <p className="font-medium">{describeReason(health.reason)}</p>}
      <p className="wrap-anywhere line-clamp-1 text-muted text-xs leading-5" title={health.message}>
        <Prose text={health.message} />
      </p>
    </>
  );
}

/** Lists problems that do not stop an object from working. */
export function Warnings({ warnings }: { warnings: Pick<Health, "reason" | "message" | "fix">[] }) {
  return warnings.map(({ reason, message, fix }) => (
    <Notice key={message} kind="warning" title={describeReason(reason)} text={`${message} ${fix}`} />
  ));
}
