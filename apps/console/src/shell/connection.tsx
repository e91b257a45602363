import { WifiOff } from "lucide-react";
import { useStaleSince } from "@/api/live.tsx";
import { useObserverNotices } from "@/health/notices.tsx";
import { Ago } from "@/ui/time.tsx";

/** This is true while the console's server answers but cannot read the cluster. */
function useIsClusterUnreadable(): boolean {
  const notices = useObserverNotices();
  return notices.some(({ reason, severity }) => reason === "ClusterUnreadable" && severity === "error");
}

export function ConnectionLight() {
  const [staleSince, isUnreadable] = [useStaleSince(), useIsClusterUnreadable()];
  const live = staleSince === undefined && !isUnreadable;
  return (
    <span data-tone={live ? "healthy" : "degraded"} className="flex items-center gap-2 text-muted text-xs">
      <span className="size-2 rounded-full bg-tone-mark ring-3 ring-tone-mark/20" />
      {live ? "Live" : "Reconnecting"}
    </span>
  );
}

/** The banner floats, so that losing the connection moves nothing on the page. */
export function DisconnectedBanner() {
  const [staleSince, isUnreadable] = [useStaleSince(), useIsClusterUnreadable()];
  const isLost = staleSince !== undefined;
  if (!isLost && !isUnreadable) return null;
  const title = isLost ? "Connection lost." : "The console cannot read the cluster.";
  const age = isLost && (
    <span aria-live="off">
      <Ago at={staleSince} />
    </span>
  );
  return (
    <div
      data-stale
      role="alert"
      className="fixed inset-x-3 bottom-5 z-30 mx-auto flex w-fit items-center gap-3 rounded-xl border border-degraded-mark bg-degraded-tint px-4 py-2.5 text-sm shadow-float"
    >
      <WifiOff className="size-4 shrink-0 text-degraded" />
      <p>
        <strong className="font-semibold">{title}</strong>{" "}
        {age ? <>This is how things stood {age}.</> : "This page may be out of date."} Reconnecting…
      </p>
    </div>
  );
}
