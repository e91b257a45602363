import type { ConnectorRow } from "@taildeck/observer/views/connector";

export const roleLabels: Record<ConnectorRow["roles"][number], string> = {
  "subnet-router": "Subnet router",
  "exit-node": "Exit node",
  "app-connector": "App connector",
};
