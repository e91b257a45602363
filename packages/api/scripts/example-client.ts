// Lists the Services that are not Healthy, with cause and fix.
// Usage: CONSOLE_URL=... CONSOLE_TOKEN=... node packages/api/scripts/example-client.ts

import { createTRPCClient, httpLink } from "@trpc/client";
import type { AppRouter } from "../src/router.ts";

const api = createTRPCClient<AppRouter>({
  links: [
    httpLink({
      url: `${process.env.CONSOLE_URL}/api/trpc`,
      headers: { authorization: `Bearer ${process.env.CONSOLE_TOKEN}` },
    }),
  ],
});

let cursor: string | undefined;
do {
  const page = await api.services.list.query({ limit: 500, cursor });
  for (const { namespace, name, health } of page.items) {
    if (health.status === "Healthy") continue;
    console.log(`${namespace}/${name} is ${health.status}: ${health.message} ${health.fix}`);
  }
  cursor = page.nextCursor ?? undefined;
} while (cursor);
