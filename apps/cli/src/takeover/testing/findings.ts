import type { OperatorSettings } from "@taildeck/reconcile/common";
import { intentOf } from "@taildeck/reconcile/exposure";
import { serviceProxy } from "@taildeck/reconcile/internal/kinds/service/plan";
import { standaloneStatefulSet } from "@taildeck/reconcile/internal/proxy/standalone/stateful-set";
import type {
  EnvVar,
  KubeObject,
  PodSpec,
  Service,
  StatefulSet,
  StringMap,
} from "@taildeck/reconcile/kubernetes";
import { officialSettings } from "@taildeck/reconcile/official";
import type { RunningObjects } from "../effects.ts";
import { environmentOf } from "../environment.ts";
import type { OfficialInstall } from "../install.ts";
import type { Findings } from "../plan.ts";

export interface Variation extends Partial<Pick<OfficialInstall, "release" | "impersonators">> {
  env?: StringMap;
  moreEnv?: EnvVar[];
  pod?: Partial<PodSpec>;
  labels?: StringMap;
  podLabels?: StringMap;
  tag?: string;
  running?: Partial<RunningObjects>;
}

const namespace = "tailscale";
export const secretValue = "http://bob:hunter2@proxy.example.com";

const chartEnv = {
  OPERATOR_SECRET: "operator",
  CLIENT_ID_FILE: "/oauth/client_id",
  CLIENT_SECRET_FILE: "/oauth/client_secret",
  PROXY_IMAGE: "tailscale/tailscale:v1.102.3",
  PROXY_TAGS: "tag:k8s",
  PROXY_FIREWALL_MODE: "auto",
  APISERVER_PROXY: "false",
};

const released = (kind: string, name: string): KubeObject => ({
  kind,
  metadata: { name, annotations: { "meta.helm.sh/release-name": "ts" } },
});

/** A default install from Tailscale's chart, as the release `ts`. */
export function findings(variation: Variation = {}): Findings {
  const { env, moreEnv = [], pod, labels, podLabels, tag = "v1.102.3", running, ...overrides } = variation;
  const container = {
    name: "operator",
    image: `tailscale/k8s-operator:${tag}`,
    env: [...Object.entries({ ...chartEnv, ...env }).map(([name, value]) => ({ name, value })), ...moreEnv],
    volumeMounts: [
      { name: "oauth", mountPath: "/oauth" },
      { name: "oidc-jwt", mountPath: "/var/run/secrets/tailscale/serviceaccount" },
    ],
  };
  const volumes = [{ name: "oauth", secret: { secretName: "operator-oauth" } }];
  const spec = { containers: [container], serviceAccountName: "operator", volumes, ...pod };
  const secrets = new Map([["private", { url: secretValue }]]);
  const environment = environmentOf(container, { namespace, configMaps: new Map(), secrets });
  return {
    install: {
      deployment: {
        kind: "Deployment",
        metadata: { namespace, name: "operator", labels },
        spec: {
          selector: { matchLabels: { app: "operator" } },
          template: { metadata: { labels: { app: "operator", ...podLabels } }, spec },
        },
      },
      container,
      environment,
      settings: officialSettings(container, namespace, (name) => environment.get(name)?.value),
      release: { name: "ts", namespace, storage: "secrets" },
      stateSecret: { name: "operator", operatorId: "nOurs" },
      essentials: [
        released("CustomResourceDefinition", "proxygroups.tailscale.com"),
        released("IngressClass", "tailscale"),
        released("ServiceAccount", "proxies"),
      ],
      ...overrides,
    },
    running: {
      ...{ services: [], proxyGroups: [], proxyClasses: [], statefulSets: [] },
      ...{ dnsConfigs: [], deployments: [], nameserverPods: [] },
      ...{ recorders: [], proxyGroupPolicies: [], admissionPolicies: [] },
      ...running,
    },
    recovery: { source: "state-secret", id: "nOurs" },
    image: { repository: "example.com/taildeck", tag: "1" },
    context: "prod",
    release: "taildeck",
    chart: "/opt/chart",
  };
}

/** An exposed Service, and the proxy that an operator with these settings made for it. */
export function exposed(name: string, changes: Partial<OperatorSettings> = {}): [Service, StatefulSet] {
  const settings = { ...findings().install.settings, ...changes };
  const service = {
    metadata: { namespace: "shop", name, uid: name, annotations: { "tailscale.com/expose": "true" } },
    spec: { clusterIP: "10.0.0.1" },
  };
  const intent = intentOf(service, settings);
  if (intent.mode !== "standalone") throw new Error("the Service asks for no proxy");
  const proxy = serviceProxy(service, intent);
  return [service, standaloneStatefulSet({ proxy, name: `ts-${name}`, proxyClass: undefined, settings })];
}
