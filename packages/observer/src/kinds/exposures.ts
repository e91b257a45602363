// Finds the Service, Ingress or API server proxy of this cluster that an egress target leads back to.

import { isOwnedBy, ownersOf, type TailscaleService } from "@taildeck/reconcile/common";
import { asTailnetPorts, portsOfIngress } from "@taildeck/reconcile/exposure";
import type { Device } from "@taildeck/reconcile/health";
import { kindOfParent } from "@taildeck/reconcile/kinds";
import { concernsClients, type ExposureLookup } from "@taildeck/reconcile/kinds/service";
import {
  type Ingress,
  type KubeObject,
  keyOf,
  type Service,
  type ServicePort,
} from "@taildeck/reconcile/kubernetes";
import { parentOf } from "@taildeck/reconcile/proxy";
import { compact } from "es-toolkit";
import { askingFor } from "../sources/lookups.ts";
import type { ServiceKind } from "../views/rows.ts";
import type { Round } from "./round.ts";
import type { ServiceEntry } from "./services.ts";

export const entryKey = (kind: ServiceKind | "ProxyGroup", key: string): string => `${kind}:${key}`;

const keysOf = (kind: ServiceKind, objects: KubeObject[]): string[] =>
  objects.map(({ metadata }) => entryKey(kind, keyOf(metadata)));

function keysBehindDevice({ nodeId }: Device, { view }: Round): string[] {
  return view.secretsOfDevice(nodeId).flatMap((secret) => {
    const parent = parentOf(secret);
    const kind = kindOfParent(parent);
    if (!parent || (kind?.name !== "Service" && kind?.name !== "Ingress")) return [];
    return keysOf(kind.name, compact([view.ownerOf(kind, parent)]));
  });
}

function keysBehindService(service: TailscaleService, { caches, operator }: Round): string[] {
  if (!ownersOf(service)?.some(({ operatorID }) => operatorID === operator.id)) return [];
  const { services, ingresses } = askingFor(caches, service.name);
  return [...keysOf("Service", services), ...keysOf("Ingress", ingresses)];
}

function apiServerBehind(service: TailscaleService, tailnet: string, { groups, operator }: Round) {
  return groups
    .values()
    .find(
      ({ apiServer, diagnosis }) =>
        apiServer?.view.tailscaleService === service.name &&
        diagnosis.tailnet.name === tailnet &&
        isOwnedBy(service, operator.id ?? "", diagnosis.group.metadata.uid),
    );
}

/** The ports that clients are meant to use. */
export function portsOf({ row, object }: ServiceEntry): ServicePort[] {
  return row.kind === "Service"
    ? ((object as Service).spec.ports ?? [])
    : portsOfIngress(object as Ingress).map((port) => ({ port }));
}

/** What an egress Service's diagnosis takes from that of its target. */
export function exposureStateOf(entry: ServiceEntry) {
  const { row, warnings } = entry;
  // The proxy of an ExternalName Service forwards all ports, and not only those that the Service lists.
  const isAlias = row.kind === "Service" && (entry.object as Service).spec.type === "ExternalName";
  return {
    serving: row.serving,
    isInDoubt: row.health.status === "Degraded" || warnings.some(concernsClients),
    ports: isAlias ? [] : asTailnetPorts(portsOf(entry)),
  };
}

/** `consulted` collects the keys of the entries that were looked up, so that the egress Service is diagnosed again when they change. */
export function exposuresFor(asker: KubeObject, round: Round) {
  const consulted: string[] = [];
  const exposureOf: ExposureLookup = (tailnet, target) => {
    const group = "service" in target ? apiServerBehind(target.service, tailnet, round) : undefined;
    if (group?.apiServer) {
      consulted.push(entryKey("ProxyGroup", group.row.name));
      const { serving } = group.apiServer.view;
      // While one replica of it serves, the tailnet sends every request to that one.
      return { label: "an API server proxy", serving, isInDoubt: false, ports: [], isShared: false };
    }
    const keys =
      "device" in target ? keysBehindDevice(target.device, round) : keysBehindService(target.service, round);
    consulted.push(...keys);
    const entry = keys
      .map((key) => round.services.get(key))
      .find((each) => each?.row.tailnet === tailnet && !each.rival && !each.row.mode.includes("egress"));
    if (!entry) return undefined;
    const { kind, namespace, name } = entry.row;
    return {
      ...exposureStateOf(entry),
      label:
        namespace === asker.metadata.namespace
          ? `the ${kind} ${name}`
          : "a Service or Ingress in another namespace",
      isShared: "service" in target && (ownersOf(target.service)?.length ?? 0) > 1,
    };
  };
  return { exposureOf, consulted };
}
