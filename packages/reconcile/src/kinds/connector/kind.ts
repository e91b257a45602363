import { ageColumn, type ProxyKind, pageUnder, statusColumn, textColumn } from "../../common/kind.ts";
import { type Connector, connectorSchema, connectors } from "../../crds/connector.ts";
import { classNameInSpec } from "../../proxy/class-selection.ts";
import { maxReplicas, tagsInSpec, tailnetOf } from "../../proxy/spec.ts";

export const connectorReady = "ConnectorReady";

export const connectorKind: ProxyKind<Connector, "Connector", "connectors"> = {
  name: "Connector",
  listName: "connectors",
  resource: connectors,
  isNamespaced: false,
  pageOf: pageUnder("/connectors"),
  crd: {
    schema: connectorSchema,
    shortNames: ["cn"],
    columns: [
      textColumn("SubnetRoutes", ".status.subnetRoutes"),
      textColumn("IsExitNode", ".status.isExitNode"),
      textColumn("IsAppConnector", ".status.isAppConnector"),
      statusColumn(connectorReady),
      ageColumn,
    ],
  },
  parentLabels: { type: "connector", namespace: "" },
  isGarbageCollected: false,
  recordsDevices: false,
  classNameOf: classNameInSpec,
  tailnetOf,
  tagsOf: tagsInSpec,
  replicasOf: ({ spec }) => Math.min(spec.replicas ?? 1, maxReplicas),
};
