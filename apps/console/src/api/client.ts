import type { AppRouter } from "@taildeck/api/router";
import { QueryClient } from "@tanstack/react-query";
import { createTRPCClient, httpLink, httpSubscriptionLink, splitLink } from "@trpc/client";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";
import { isRefusal } from "./errors.ts";

const url = "/api/trpc";
const requestTimeoutMs = 30_000;

// The server never fetches through this cache, so users cannot share its contents.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always",
      retry: (failures, error) => failures < 1 && !isRefusal(error),
      // The server pushes changes. Polling covers values that change with time alone, such as uptime.
      refetchInterval: 30_000,
    },
    mutations: { networkMode: "always" },
  },
});

/** With these options, a query is fetched once and not again while it is on screen. */
export const fetchOnce = {
  meta: { once: true },
  gcTime: 0,
  refetchInterval: false,
  refetchOnWindowFocus: false,
  refetchOnReconnect: false,
} as const;

/** These options make an infinite query follow the API's cursor. */
export const byCursor = { getNextPageParam: (page: { nextCursor: string | null }) => page.nextCursor };

export function refreshQueries(): void {
  void queryClient.invalidateQueries({ predicate: ({ meta }) => !meta?.once }, { cancelRefetch: false });
}

export const client = createTRPCClient<AppRouter>({
  links: [
    splitLink({
      condition: ({ type }) => type === "subscription",
      true: httpSubscriptionLink({ url }),
      // Unbatched, so that a slow database holds up only the panels that need it.
      false: httpLink({
        url,
        fetch: (input, init) => fetch(input, { ...init, signal: AbortSignal.timeout(requestTimeoutMs) }),
      }),
    }),
  ],
});

export const api = createTRPCOptionsProxy<AppRouter>({ client, queryClient });
