import type { Route } from "./route.ts";

export const settingsRoute: Route = {
  name: "getSettings",
  method: "GET",
  path: "/tailnet/:tailnet/settings",
  scopes: ["networking_settings:read"],
  handle: ({ tailnet }) => ({ httpsEnabled: tailnet.httpsEnabled }),
};
