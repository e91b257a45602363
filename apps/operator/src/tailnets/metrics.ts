import { Counter } from "prom-client";

export const controlCalls = new Counter({
  name: "taildeck_control_api_requests_total",
  help: "Requests to Tailscale's control API. The default tailnet's name is empty, and so is the code when no answer came.",
  labelNames: ["tailnet", "method", "code"],
  registers: [],
});
