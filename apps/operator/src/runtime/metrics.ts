import { Counter, collectDefaultMetrics, Histogram, Registry } from "prom-client";

export const registry = new Registry();
const registers = [registry];
collectDefaultMetrics({ register: registry });

export const passSeconds = new Histogram({
  name: "taildeck_reconcile_duration_seconds",
  help: "Reconcile passes, by kind and by how they ended.",
  labelNames: ["kind", "result"],
  registers,
});

export const controlCalls = new Counter({
  name: "taildeck_control_api_requests_total",
  help: "Requests to Tailscale's control API. The default tailnet's name is empty, and so is the code when no answer came.",
  labelNames: ["tailnet", "method", "code"],
  registers,
});
