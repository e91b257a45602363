// The fleet on paper. Everything about a Service follows from its number, so the right answer to a query is known.
import { type EndpointSlice, keyOf, type Service } from "@taildeck/reconcile/kubernetes";
import { range } from "es-toolkit";
import { haService, loadBalancer } from "../../support/builders.ts";
import { backendsOf } from "../operator/fleet.ts";

export const groups = ["edge-a", "edge-b"];
export const className = "standard";
export const namespaceCount = 50;

const apps = ["billing", "search", "checkout", "gateway", "reports", "inventory", "profiles"];

export interface Member {
  namespace: string;
  name: string;
  /** The API server takes far longer to choose an address than to check one. */
  clusterIP: string;
  /** Absent for one in ten, which has a proxy of its own. */
  group?: string;
}

export const namespaceOf = (number: number): string =>
  `team-${String(number % namespaceCount).padStart(2, "0")}`;

export function membersOf(size: number): Member[] {
  return range(size).map((number) => ({
    namespace: namespaceOf(Math.floor(number / 10)),
    name: `${apps[number % apps.length]}-${String(number).padStart(4, "0")}`,
    clusterIP: `10.96.${128 + (number >> 8)}.${number & 255}`,
    group: number % 10 === 9 ? undefined : groups[number % groups.length],
  }));
}

/** Without a selector: the benchmark writes the EndpointSlices, which spares it thousands of Pods. */
export function serviceOf({ namespace, name, group, clusterIP }: Member): Service {
  const [key, spec] = [`${namespace}/${name}`, { selector: undefined, clusterIP }];
  return group
    ? haService(key, group, { spec })
    : loadBalancer(key, { spec, annotations: { "tailscale.com/proxy-class": className } });
}

export function sliceOf(member: Member, ready: boolean): EndpointSlice {
  return {
    ...backendsOf(keyOf(member)),
    endpoints: ["10.245.0.1", "10.245.0.2"].map((ip) => ({ addresses: [ip], conditions: { ready } })),
  };
}
