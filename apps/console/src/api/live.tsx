import type { LiveEvent } from "@taildeck/api/shapes";
import { focusManager } from "@tanstack/react-query";
import { useSubscription } from "@trpc/tanstack-react-query";
import { createContext, type ReactNode, use, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { api, queryClient, refreshQueries } from "./client.ts";
import { errorCodeOf } from "./errors.ts";

const refreshMs = 500;
/** The server sends a heartbeat every 5 s. */
const silenceMs = 12_000;
const reconnectGraceMs = 2_000;
const resubscribeMs = 5_000;

/** Holds the time of the last event once the stream is down, and undefined while it is up. */
const StaleSince = createContext<number | undefined>(undefined);

export function useStaleSince(): number | undefined {
  return use(StaleSince);
}

/** Returns a function that asks for the page's queries to be read again, twice a second at most. */
function useRefresh(): () => void {
  const due = useRef(false);
  useEffect(() => {
    const timer = setInterval(() => {
      if (!due.current) return;
      // An answer that is already on its way may predate the change.
      due.current = queryClient.isFetching() > 0;
      refreshQueries();
    }, refreshMs);
    return () => clearInterval(timer);
  }, []);
  return () => {
    due.current = true;
  };
}

/** Refetches queries when the server reports a change, and marks the page stale when the stream is down. */
export function LiveUpdates({ children }: { children: ReactNode }) {
  // A browser allows six connections to a host over HTTP/1.1, so hidden tabs give theirs up.
  const visible = useSyncExternalStore(focusManager.subscribe, () => focusManager.isFocused());
  const [heardAt, setHeardAt] = useState(Date.now);
  const [stale, setStale] = useState(false);
  const refresh = useRefresh();

  function receive(event: LiveEvent): void {
    if (event.type !== "heartbeat" || stale) refresh();
    setHeardAt(Date.now());
    setStale(false);
  }

  const { status, reset } = useSubscription(
    api.live.changes.subscriptionOptions(undefined, {
      enabled: visible,
      onData: ({ data }) => receive(data),
      // Refetching the session redirects the user to the sign-in page.
      onError: (error) => errorCodeOf(error) === "UNAUTHORIZED" && refresh(),
    }),
  );

  useEffect(() => {
    if (!visible) return;
    const timeLeftMs = status === "pending" ? heardAt + silenceMs - Date.now() : 0;
    const timer = setTimeout(() => setStale(true), Math.max(timeLeftMs, reconnectGraceMs));
    return () => clearTimeout(timer);
  }, [visible, status, heardAt]);

  // tRPC retries a dropped connection by itself, but gives up after a gateway's error page.
  useEffect(() => {
    if (!visible || (status !== "error" && status !== "idle")) return;
    const timer = setInterval(reset, resubscribeMs);
    return () => clearInterval(timer);
  }, [visible, status, reset]);

  return <StaleSince value={stale ? heardAt : undefined}>{children}</StaleSince>;
}
