import { isKubeError } from "@taildeck/kube/errors";
import { annotationOf, keyOf, textOf } from "@taildeck/reconcile/kubernetes/objects";
import * as kinds from "@taildeck/reconcile/kubernetes/resources";
import type { Container, Deployment, KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { officialContainerOf, officialSettings } from "@taildeck/reconcile/official";
import { proxyStateOf } from "@taildeck/reconcile/proxy/state";
import type { OperatorSettings } from "@taildeck/reconcile/settings";
import { compact, mapValues, maxBy } from "es-toolkit";
import type { Cluster } from "../inspect/cluster.ts";
import { oauthSecretName } from "../inspect/fleet.ts";
import { type Environment, environmentOf, secretNamesOf } from "./environment.ts";

export const HelmAnnotation = {
  release: "meta.helm.sh/release-name",
  namespace: "meta.helm.sh/release-namespace",
} as const;

/** Helm finds a release's records by the label owner=helm. Under this owner it overlooks them, and nothing is lost. */
export const hiddenOwner = "taildeck-takeover";

export interface Release {
  name: string;
  namespace: string;
  /** Where Helm keeps its records, if they were found. */
  storage?: "secrets" | "configmaps";
}

/** Tailscale's operator as it is installed. */
export interface OfficialInstall {
  deployment: Deployment;
  container: Container;
  environment: Environment;
  settings: OperatorSettings;
  /** Absent for a static manifest. */
  release?: Release;
  stateSecret: { name: string; operatorId?: string };
  /** What running proxies and custom resources depend on, as far as it exists. */
  essentials: KubeObject[];
  /** The objects of the kinds that Taildeck does not serve. */
  foreignObjects: KubeObject[];
  /** The subjects of `impersonationBinding`, if the operator's ServiceAccount is one of them. */
  impersonators?: { all: object[]; others: object[] };
}

export const impersonationBinding = "tailscale-auth-proxy";

const foreignKinds = [
  ["ProxyGroupPolicy", "proxygrouppolicies"],
  ["Recorder", "recorders"],
  ["PeerRelay", "peerrelays"],
] as const;

const crdNames = [
  ...["connectors", "dnsconfigs", "proxyclasses", "proxygroups", "tailnets"],
  ...foreignKinds.map(([, plural]) => plural),
].map((plural) => `${plural}.tailscale.com`);

async function readEnvironment({ kube, caches, namespace }: Cluster, container: Container) {
  const readSecret = async (name: string) => {
    const { data = {} } = (await kube.get(kinds.secrets, { namespace, name })) ?? {};
    return [name, mapValues(data, (_, key) => textOf(data, String(key)) ?? "")] as const;
  };
  return environmentOf(container, {
    namespace,
    configMaps: new Map(caches.configMaps.list().map(({ metadata, data }) => [metadata.name, data])),
    secrets: new Map(await Promise.all(secretNamesOf(container).map(readSecret))),
  });
}

async function readRelease({ kube }: Cluster, deployment: Deployment): Promise<Release | undefined> {
  const name = annotationOf(deployment, HelmAnnotation.release);
  const namespace = annotationOf(deployment, HelmAnnotation.namespace);
  if (!name || !namespace) return undefined;
  const scope = { namespace, labelSelector: `name=${name},owner in (helm,${hiddenOwner})` };
  if ((await kube.list(kinds.secrets, scope)).items.length) return { name, namespace, storage: "secrets" };
  const { items } = await kube.list(kinds.configMaps, scope);
  return { name, namespace, storage: items.length ? "configmaps" : undefined };
}

async function readEssentials({ kube, namespace }: Cluster, ingressClass: string): Promise<KubeObject[]> {
  const read = async (resource: kinds.Resource<KubeObject>, name: string, scope?: string) => {
    const object = await kube.get(resource, { namespace: scope, name });
    return object && { kind: resource.kind, metadata: object.metadata };
  };
  const found = await Promise.all([
    ...crdNames.map((name) => read(kinds.customResourceDefinitions, name)),
    read(kinds.ingressClasses, ingressClass),
    ...[kinds.serviceAccounts, kinds.roles, kinds.roleBindings].map((kind) =>
      read(kind, "proxies", namespace),
    ),
    read(kinds.serviceAccounts, "operator", namespace),
    read(kinds.secrets, oauthSecretName, namespace),
  ]);
  return compact(found);
}

async function readForeignObjects({ kube }: Cluster): Promise<KubeObject[]> {
  const lists = foreignKinds.map(([kind, plural]) =>
    kube.list(kinds.resource<KubeObject>("tailscale.com/v1alpha1", kind, plural)).then(
      ({ items }) => items,
      // An older operator has no CRD for it.
      (error) => (isKubeError(error, 404) ? [] : Promise.reject(error)),
    ),
  );
  return (await Promise.all(lists)).flat();
}

async function readImpersonators({ kube, namespace }: Cluster): Promise<OfficialInstall["impersonators"]> {
  const bindings = { ...kinds.roleBindings, kind: "ClusterRoleBinding", plural: "clusterrolebindings" };
  const all = (await kube.get(bindings, { name: impersonationBinding }))?.subjects ?? [];
  const others = all.filter((subject) => keyOf(subject) !== `${namespace}/operator`);
  return others.length < all.length ? { all, others } : undefined;
}

async function whereElse({ kube }: Cluster): Promise<string> {
  const { items } = await kube.list(kinds.deployments).catch(() => ({ items: [] }));
  const found = items.find(({ spec }) => officialContainerOf(spec.template.spec));
  return found ? `It is ${keyOf(found.metadata)}: name` : "If it runs elsewhere, name";
}

export async function readOfficialInstall(cluster: Cluster): Promise<OfficialInstall> {
  const { kube, caches, namespace, context } = cluster;
  await cluster.read(["deployments", "configMaps"]);
  const deployment = maxBy(
    caches.deployments.list().filter(({ spec }) => officialContainerOf(spec.template.spec)),
    ({ spec }) => spec.replicas ?? 1,
  );
  const container = officialContainerOf(deployment?.spec.template.spec);
  if (!deployment || !container) {
    throw new Error(
      `Tailscale's operator has no Deployment in the namespace "${namespace}" of the context "${context}". ${await whereElse(cluster)} that namespace with --operator-namespace.`,
    );
  }
  const environment = await readEnvironment(cluster, container);
  if ((environment.get("OPERATOR_NAMESPACE")?.value ?? namespace) !== namespace)
    throw new Error(
      "OPERATOR_NAMESPACE puts the proxies apart from their operator, which Taildeck's chart cannot do.",
    );

  const settings = officialSettings(container, namespace, (name) => environment.get(name)?.value);
  const name = environment.get("OPERATOR_SECRET")?.value ?? "operator";
  const [state, release, essentials, foreignObjects, impersonators] = await Promise.all([
    kube.get(kinds.secrets, { namespace, name }),
    readRelease(cluster, deployment),
    readEssentials(cluster, settings.ingressClassName),
    readForeignObjects(cluster),
    readImpersonators(cluster),
  ]);
  const stateSecret = { name, operatorId: state && proxyStateOf(state).profile?.nodeId };
  return {
    deployment,
    container,
    environment,
    settings,
    release,
    stateSecret,
    essentials,
    foreignObjects,
    impersonators,
  };
}

export function belongsTo(release: Release, object: KubeObject): boolean {
  return annotationOf(object, HelmAnnotation.release) === release.name;
}
