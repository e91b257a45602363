import { fitLabel } from "../../kubernetes/label-value.ts";
import type { KubeObject } from "../../kubernetes/types.ts";
import type { Parent } from "../parent.ts";

/** A proxy that serves one Service, Ingress or Connector. Each kind describes its own; the rest is shared. */
export interface StandaloneProxy {
  role: "ingress_service" | "egress_service" | "ingress_resource" | "connector";
  owner: KubeObject;
  parent: Parent;

  /** There is one hostname for each replica. */
  hostnames: string[];
  target?: Target;
  /** A proxy that serves HTTP runs without privileges, unless it also forwards the cluster's traffic. */
  serve?: { config: string; forwardsClusterTraffic: boolean };
  routes?: string[];
  isAppConnector?: boolean;
}

/** Makes a hostname from an object's name, which may be long and have dots. */
export function asHostname(text: string): string {
  return fitLabel(text.replaceAll(".", "-"));
}

/** Where a standalone proxy forwards to. */
export interface Target {
  kind: "clusterIp" | "clusterDnsName" | "tailnetIp" | "tailnetFqdn";
  value: string;
}
