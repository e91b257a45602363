// Finds the Service or Ingress of this cluster that an egress target leads back to.

import { ownersOf, type TailscaleService } from "@taildeck/reconcile/ha-service/owners";
import type { ExposureLookup } from "@taildeck/reconcile/health/egress-target";
import type { Device } from "@taildeck/reconcile/health/evidence";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { parentKey, parentOf } from "@taildeck/reconcile/proxy/parent";
import type { Scene } from "./scene.ts";
import type { ServiceEntry } from "./services.ts";
import type { ServiceKind } from "./views.ts";

export const entryKey = (kind: ServiceKind, key: string): string => `${kind}:${key}`;

const keysOf = (kind: ServiceKind, objects: KubeObject[]): string[] =>
  objects.map(({ metadata }) => entryKey(kind, keyOf(metadata)));

function keysBehindDevice({ nodeId }: Device, { indexes }: Scene): string[] {
  return indexes.secretsOfDevice(nodeId).flatMap((secret) => {
    const parent = parentOf(secret);
    if (!parent) return [];
    return parent.type === "svc"
      ? [entryKey("Service", keyOf(parent))]
      : keysOf("Ingress", indexes.ingressesAsParent(parentKey(parent)));
  });
}

function keysBehindService(service: TailscaleService, { indexes, operator }: Scene): string[] {
  if (!ownersOf(service)?.some(({ operatorID }) => operatorID === operator.id)) return [];
  const name = service.name.toLowerCase();
  return [
    ...keysOf("Service", indexes.servicesAskingFor(name)),
    ...keysOf("Ingress", indexes.ingressesAskingFor(name)),
  ];
}

/** What an egress Service's diagnosis takes from that of its target. */
export function exposureStateOf({ row, warnings }: ServiceEntry) {
  return { serving: row.serving, isInDoubt: row.health.status === "Degraded" || warnings.length > 0 };
}

/** `consulted` gathers the keys of the entries that were looked up, whose changes the asker then has to follow. */
export function exposuresFor(
  asker: KubeObject,
  entries: ReadonlyMap<string, ServiceEntry>,
  scene: Scene,
): { exposureOf: ExposureLookup; consulted: string[] } {
  const consulted: string[] = [];
  const exposureOf: ExposureLookup = (tailnet, target) => {
    const keys =
      "device" in target ? keysBehindDevice(target.device, scene) : keysBehindService(target.service, scene);
    consulted.push(...keys);
    const entry = keys
      .map((key) => entries.get(key))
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
