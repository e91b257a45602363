import type { ServiceRow } from "@taildeck/observer/views";

export const modeLabels: Record<ServiceRow["mode"], string> = {
  "ha-service": "HA Service",
  "ingress-proxy": "Ingress proxy",
  "egress-proxy": "Egress proxy",
  "ha-egress": "HA egress",
  ingress: "Ingress",
  "ha-ingress": "HA Ingress",
};
