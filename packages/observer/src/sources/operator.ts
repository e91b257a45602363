import {
  type OperatorSettings,
  operatorConfigMap,
  operatorSettings,
  operatorStateOf,
  parseJson,
} from "@taildeck/reconcile/common";
import { latest } from "@taildeck/reconcile/health";
import { type Container, keyOf } from "@taildeck/reconcile/kubernetes";
import { officialContainerOf, officialSettings } from "@taildeck/reconcile/official";
import type { Notice, OperatorView } from "../views/rows.ts";
import type { Caches } from "./caches.ts";
import type { Snapshot } from "./snapshot.ts";

/** The operator that runs this cluster's proxies. */
export interface Operator {
  flavor: OperatorView["flavor"];
  id?: string;
  settings?: OperatorSettings;
}

/** The operator's settings. While they cannot be read, the official operator's defaults stand in for them. */
export const settingsOf = ({ settings }: Operator, namespace: string): OperatorSettings =>
  settings ?? officialSettings({ name: "operator" }, namespace, () => undefined);

function officialOperator(
  container: Container,
  { configMaps, secrets }: Caches,
  namespace: string,
): Operator {
  const setting = (name: string): string | undefined => {
    const { value, valueFrom } = container.env?.findLast((entry) => entry.name === name) ?? {};
    const { name: source, key = "" } = valueFrom?.configMapKeyRef ?? {};
    return (source ? configMaps.get(keyOf({ namespace, name: source }))?.data?.[key] : value) || undefined;
  };
  const state = secrets.get(keyOf({ namespace, name: setting("OPERATOR_SECRET") ?? "operator" }))?.state;
  const settings = officialSettings(container, namespace, setting);
  return { flavor: "official", id: state?.profile?.nodeId, settings };
}

/**
 * Both operators can have left traces: a takeover leaves the official Deployment at 0 replicas, and going back
 * leaves Taildeck's ConfigMap. So the official operator counts if it runs, or if Taildeck's never has.
 */
export function findOperator(caches: Caches, namespace: string): Operator {
  const [official] = caches.deployments
    .list()
    .flatMap(({ spec }) => {
      const container = officialContainerOf(spec.template.spec);
      return container ? { container, replicas: spec.replicas ?? 1 } : [];
    })
    .sort((a, b) => b.replicas - a.replicas);
  const published = caches.configMaps.get(keyOf({ namespace, name: operatorConfigMap.name }))?.data;
  if (official && (official.replicas > 0 || !published))
    return officialOperator(official.container, caches, namespace);
  if (!published) return { flavor: "none" };
  return {
    flavor: "taildeck",
    id: published[operatorConfigMap.idKey],
    settings: parseJson(published[operatorConfigMap.settingsKey], operatorSettings),
  };
}

/** A standby, or the next Pod of an upgrade, takes a released Lease within this time. */
const handoverMs = 15_000;

/** Why Taildeck's operator applies no change, if it does not. The official one holds no Lease, and needs none. */
function stateNotice({ operator, caches: { leases }, namespace, clock }: Snapshot): Notice | undefined {
  if (!leases.lastContact || leases.failure) return undefined;
  const { status, hold, lastSeen } = operatorStateOf(leases.list(), new Date(clock.now));
  if (hold)
    return { ...hold, severity: hold.reason === "RestoredCluster" ? "error" : "warning", tailnet: null };
  if (status === "active" || operator.flavor !== "taildeck") return undefined;
  if (clock.now - latest(lastSeen) < Math.min(handoverMs, clock.graceMs)) return undefined;
  return {
    severity: "error",
    tailnet: null,
    reason: "OperatorStopped",
    message: `No replica of the operator holds its Lease. Proxies keep serving, but no change is applied.`,
    fix: `Look at its Pods and their logs: \`kubectl -n ${namespace} describe deployment taildeck-operator\`.`,
  };
}

export function operatorNotice(snapshot: Snapshot): Notice | undefined {
  const { flavor, id } = snapshot.operator;
  const ofState = stateNotice(snapshot);
  if (ofState || id) return ofState;
  const notice = { severity: "warning", tailnet: null } as const;
  return flavor === "none"
    ? {
        ...notice,
        reason: "OperatorNotFound",
        message: `No operator was found in the namespace "${snapshot.namespace}", so its ID and settings are unknown.`,
        fix: "Start the operator, or set the console's OPERATOR_NAMESPACE to where it runs.",
      }
    : {
        ...notice,
        reason: "OperatorIdUnknown",
        message:
          "The operator's ID is unknown, so this cluster's Tailscale Services cannot be told from other clusters'.",
        fix: "The official operator writes it to its state Secret once it has logged in. Check its log.",
      };
}

export function operatorViewOf({ flavor, id, settings }: Operator): OperatorView {
  return {
    flavor,
    id: id ?? null,
    version: settings?.version ?? null,
    proxyImage: settings?.proxyImage ?? null,
  };
}
