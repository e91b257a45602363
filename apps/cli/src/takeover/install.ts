import type { OperatorSettings } from "@taildeck/reconcile/common";
import { crdNames } from "@taildeck/reconcile/kinds";
import {
  annotationOf,
  type Container,
  type Deployment,
  type KubeObject,
  keyOf,
  resources as kinds,
  type RoleBinding,
  textOf,
} from "@taildeck/reconcile/kubernetes";
import { officialContainerOf, officialSettings } from "@taildeck/reconcile/official";
import { authProxyAccount, proxyStateOf } from "@taildeck/reconcile/proxy";
import { allKeyed, compact, mapValues, maxBy } from "es-toolkit";
import type { Cluster } from "../inspect/cluster.ts";
import { oauthSecretName } from "../inspect/observe.ts";
import { type Environment, environmentOf, secretNamesOf } from "./environment.ts";

export const HelmAnnotation = {
  release: "meta.helm.sh/release-name",
  namespace: "meta.helm.sh/release-namespace",
} as const;

/** Helm finds a release's records by the label owner=helm. Changing the label to this value hides them without deleting them. */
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
  /** This is absent if it was installed from a static manifest. */
  release?: Release;
  stateSecret: { name: string; operatorId?: string };
  /** The objects of the install that running proxies and custom resources depend on. */
  essentials: KubeObject[];
  /** The subjects of `impersonationBinding`, if it exists. */
  impersonators?: Subject[];
}

type Subject = NonNullable<RoleBinding["subjects"]>[number];

export const impersonationBinding = "tailscale-auth-proxy";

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

async function readStateSecret({ kube, namespace }: Cluster, name = "operator") {
  const state = await kube.get(kinds.secrets, { namespace, name });
  return { name, operatorId: state && proxyStateOf(state).profile?.nodeId };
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
    ...["operator", authProxyAccount].map((name) => read(kinds.serviceAccounts, name, namespace)),
    read(kinds.secrets, oauthSecretName, namespace),
  ]);
  return compact(found);
}

async function readImpersonators({ kube }: Cluster): Promise<OfficialInstall["impersonators"]> {
  const binding = await kube.get(kinds.clusterRoleBindings, { name: impersonationBinding });
  return binding && (binding.subjects ?? []);
}

/** Returns the start of a sentence that tells in which other namespace the operator is, if that can be found. */
async function whereElse({ kube }: Cluster): Promise<string> {
  const { items } = await kube.list(kinds.deployments).catch(() => ({ items: [] }));
  const found = items.find(({ spec }) => officialContainerOf(spec.template.spec));
  return found ? `It is ${keyOf(found.metadata)}: name` : "If it runs elsewhere, name";
}

export async function readOfficialInstall(cluster: Cluster): Promise<OfficialInstall> {
  const { caches, namespace, context } = cluster;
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
  const found = await allKeyed({
    stateSecret: readStateSecret(cluster, environment.get("OPERATOR_SECRET")?.value),
    release: readRelease(cluster, deployment),
    essentials: readEssentials(cluster, settings.ingressClassName),
    impersonators: readImpersonators(cluster),
  });
  return { deployment, container, environment, settings, ...found };
}

export function belongsTo(release: Release, object: KubeObject): boolean {
  return annotationOf(object, HelmAnnotation.release) === release.name;
}

/** The subjects that may impersonate, other than these ServiceAccounts of the operator's namespace. */
export function impersonatorsExcept(
  { impersonators = [], settings }: OfficialInstall,
  ...accounts: string[]
): Subject[] {
  return impersonators.filter(
    ({ namespace, name }) => namespace !== settings.namespace || !accounts.includes(name),
  );
}

export function mayImpersonate(install: OfficialInstall, account: string): boolean {
  return impersonatorsExcept(install, account).length < (install.impersonators?.length ?? 0);
}
