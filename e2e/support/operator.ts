import { proxyGroups } from "@taildeck/reconcile/crds";
import { type Routes, routesKey } from "@taildeck/reconcile/internal/proxy/formats/ingress-routes";
import {
  conditionOf,
  configMaps,
  type KubeObject,
  parseKey,
  pods,
  type Resource,
  type StatefulSet,
  type StringMap,
  secrets,
  services,
  statefulSets,
  textOf,
} from "@taildeck/reconcile/kubernetes";
import { expect } from "vitest";
import { haService, proxyGroup, type ServiceOptions, workload } from "./builders.ts";
import { eventually } from "./eventually.ts";
import type { KubeAdmin } from "./kube-admin.ts";

export const childSelector = (key: string): string => {
  const { namespace, name } = parseKey(key);
  return `tailscale.com/parent-resource=${name}${namespace ? `,tailscale.com/parent-resource-ns=${namespace}` : ""}`;
};

export function envOf(statefulSet: StatefulSet): [string, string | undefined][] {
  return (statefulSet.spec.template.spec?.containers[0]?.env ?? []).map(({ name, value, valueFrom }) => [
    name,
    value ?? valueFrom?.fieldRef?.fieldPath,
  ]);
}

/** Helpers that read, or wait for, what the operator has stored. A `parent` is the key of a Service or a ProxyGroup. */
export function observe(cluster: KubeAdmin) {
  /** Waits until the condition matches, and returns the object. */
  const condition = <T extends KubeObject>(
    resource: Resource<T>,
    key: string,
    type: string,
    expected: object = { status: "True" },
  ) =>
    eventually(async () => {
      const object = await cluster.get(resource, key);
      expect(conditionOf(object as object, type), `${type} of ${key}`).toMatchObject(expected);
      return object;
    });

  const configOf = async (secretName: string, file = "cap-106.hujson") =>
    JSON.parse(textOf((await cluster.get(secrets, `tailscale/${secretName}`)).data, file) ?? "null");

  const serving = (key: string, message = "2/2 proxy backends ready and advertising") =>
    condition(services, key, "TailscaleIngressSvcConfigured", { status: "True", message });

  return {
    condition,
    configOf,
    serving,

    event: (object: KubeObject, reason: string, message: string) =>
      eventually(async () =>
        expect(await cluster.eventsOf(object)).toContainEqual(
          expect.objectContaining({ type: "Warning", reason, message: expect.stringContaining(message) }),
        ),
      ),

    annotate: (key: string, annotations: Record<string, string | null>) =>
      cluster.patch(services, key, { metadata: { annotations } }),

    statefulSetOf: (parent: string) =>
      eventually(async () => {
        const found = await cluster.list(statefulSets, "tailscale", childSelector(parent));
        expect(found).toHaveLength(1);
        return found[0] as StatefulSet;
      }),

    podUidsOf: async (parent: string) =>
      (await cluster.list(pods, "tailscale", childSelector(parent))).map(({ metadata }) => metadata.uid),

    async childrenOf(parent: string): Promise<string[]> {
      const kinds: Resource<KubeObject>[] = [statefulSets, services, secrets, configMaps, pods];
      const lists = await Promise.all(
        kinds.map((kind) => cluster.list(kind, "tailscale", childSelector(parent))),
      );
      return lists.flat().map(({ kind, metadata }) => `${kind} ${metadata.name}`);
    },

    async routesOf(group: string): Promise<Routes> {
      return JSON.parse(
        textOf((await cluster.get(configMaps, `tailscale/${group}-ingress-config`)).binaryData, routesKey) ??
          "{}",
      );
    },

    /** The Tailscale Services in the config of each of a group's two replicas. */
    advertisedBy: (group: string): Promise<string[][]> =>
      Promise.all(
        [0, 1].map(async (ordinal) => (await configOf(`${group}-${ordinal}-config`)).AdvertiseServices ?? []),
      ),

    async ledger(): Promise<StringMap> {
      return Object.assign(
        {},
        ...(await cluster.list(configMaps, "tailscale", "taildeck/ledger")).map(({ data }) => data),
      );
    },

    async readyGroup(...args: Parameters<typeof proxyGroup>) {
      await cluster.create(proxyGroup(...args));
      return condition(proxyGroups, args[0], "ProxyGroupReady");
    },

    /** Creates an HA Service with a ready backend, and waits until both replicas advertise it. */
    async publish(key: string, group: string, options?: ServiceOptions) {
      await cluster.create(workload(key), haService(key, group, options));
      return serving(key);
    },
  };
}
