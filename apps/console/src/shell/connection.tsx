import { WifiOff } from "lucide-react";
import { useStaleSince } from "@/api/live.tsx";
import { Ago } from "@/ui/time.tsx";

export function ConnectionLight() {
  const live = useStaleSince() === undefined;
  return (
    <span data-tone={live ? "healthy" : "degraded"} className="flex items-center gap-2 text-muted text-xs">
      <span className="size-2 rounded-full bg-tone-mark ring-3 ring-tone-mark/20" />
      {live ? "Live" : "Reconnecting"}
    </span>
  );
}

/** It floats, so that losing the connection moves nothing on the page. */
export function DisconnectedBanner() {
  const staleSince = useStaleSince();
  if (staleSince === undefined) return null;
  return (
    <div
      data-stale
      role="alert"
      className="fixed inset-x-3 bottom-5 z-30 mx-auto flex w-fit items-center gap-3 rounded-xl border border-degraded-mark bg-degraded-tint px-4 py-2.5 text-sm shadow-float"
    >
      <WifiOff className="size-4 shrink-0 text-degraded" />
      <p>
        <strong className="font-semibold">Connection lost.</strong> This is how things stood{" "}
        <span aria-live="off">
          <Ago at={staleSince} />
        </span>
        . Reconnecting…
      </p>
    </div>
  );
}
