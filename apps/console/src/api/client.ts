import type { AppRouter } from "@taildeck/api/router";
import { QueryClient } from "@tanstack/react-query";
import { createTRPCClient, httpLink, httpSubscriptionLink, splitLink } from "@trpc/client";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";
import { isRefusal } from "./errors.ts";

const url = "/api/trpc";
const requestTimeoutMs = 30_000;

// Only the browser ever fetches, so one cache for the module is shared between no two users.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always",
      retry: (failures, error) => failures < 1 && !isRefusal(error),
      // Changes are pushed. This is for what merely ages, such as uptime and when a tailnet was read.
      refetchInterval: 30_000,
    },
    mutations: { networkMode: "always" },
  },
});

/** Options for a query whose first answer stands for as long as it is on screen. */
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
