import type { ServiceRow } from "@taildeck/observer/views/rows";

type Mode = ServiceRow["mode"];

export const modeLabels: Record<Mode, string> = {
  "ha-service": "HA Service",
  "ingress-proxy": "Ingress proxy",
  "egress-proxy": "Egress proxy",
  "ha-egress": "HA egress",
  ingress: "Ingress",
  "ha-ingress": "HA Ingress",
};

export const modes = Object.keys(modeLabels) as Mode[];
