import { join, resolve } from "node:path";
import { isKubeError } from "@taildeck/kube";
import { toYaml } from "@taildeck/reconcile/class/yaml";
import { kinds } from "@taildeck/reconcile/kinds";
import { type KubeObject, nodes, type Resource, serviceAccounts } from "@taildeck/reconcile/kubernetes";
import { withOfficialCauses } from "@taildeck/reconcile/official";
import { parentOf } from "@taildeck/reconcile/proxy";
import { compact } from "es-toolkit";
import { Cluster } from "../inspect/cluster.ts";
import { type CommandResult, ExitCode } from "../inspect/command.ts";
import { startObserver, waitAtMost } from "../inspect/observe.ts";
import { asJson } from "../inspect/text.ts";
import type { TakeoverOptions } from "./command.ts";
import type { RunningObjects } from "./effects.ts";
import { type OfficialInstall, readOfficialInstall } from "./install.ts";
import { type RecoveredId, recoverFromOwners } from "./operator-id.ts";
import { planTakeover } from "./plan.ts";
import { asText, verdictOf } from "./report.ts";
import { imageValuesOf } from "./values.ts";

const ownChart = join(import.meta.dirname, "../../../../deploy/chart");
const tailnetSeconds = 30;

/** Returns undefined if the user may not list them. The planners then go by what the official operator has reported. */
async function listIfAllowed<T extends KubeObject>(
  { kube, signal }: Cluster,
  resource: Resource<T>,
  namespace?: string,
): Promise<T[] | undefined> {
  try {
    return (await kube.list(resource, { namespace }, { signal })).items;
  } catch (error) {
    if (isKubeError(error, 403)) return undefined;
    throw error;
  }
}

async function readRunning(cluster: Cluster): Promise<RunningObjects> {
  const ofKinds = kinds.map(({ listName }) => listName);
  const lists = [...ofKinds, "configMaps", "statefulSets", "nameserverPods", "admissionPolicies"] as const;
  await cluster.read(lists);
  const { caches } = cluster;
  return {
    ...Object.fromEntries(lists.map((name) => [name, caches[name].list()])),
    proxyGroups: caches.proxyGroups.list().map(withOfficialCauses),
    statefulSets: caches.statefulSets.list().filter(parentOf),
    deployments: caches.deployments.list(),
    nameserverPods: caches.nameserverPods.list(),
    admissionPolicies: caches.admissionPolicies.list(),
    nodes: await listIfAllowed(cluster, nodes),
    serviceAccounts: await listIfAllowed(cluster, serviceAccounts, cluster.namespace),
  };
}

async function askTailnets(cluster: Cluster, loginUrl: string): Promise<RecoveredId> {
  const observer = await startObserver(cluster, loginUrl);
  const { tailnets } = observer;
  await waitAtMost(tailnetSeconds, () => tailnets.names.every((name) => tailnets.evidence(name).services));
  const served = compact(observer.entries().map(({ published }) => published));
  const names = new Set([...tailnets.names, ...served.map(({ tailnet }) => tailnet)]);
  const ownership = [...names].map((name) => {
    const { value, unreadable } = tailnets.evidence(name).services ?? {};
    return {
      name,
      served: served.filter(({ tailnet }) => tailnet === name).map((service) => service.name),
      services: value ? [...value.byName.values()] : { unreadable: unreadable?.reason ?? "no answer" },
    };
  });
  return recoverFromOwners(
    ownership,
    compact(observer.cluster.proxyGroups.list().map(({ metadata }) => metadata.uid)),
  );
}

async function recoverId(cluster: Cluster, install: OfficialInstall, given?: string): Promise<RecoveredId> {
  const { name, operatorId: id } = install.stateSecret;
  if (id && given && id !== given)
    throw new Error(
      `--operator-id is ${given}, but the Secret ${name} shows that it is ${id}. Leave it out.`,
    );
  if (id) return { source: "state-secret", id };
  return given ? { source: "flag", id: given } : askTailnets(cluster, install.settings.loginUrl);
}

export async function takeover(options: TakeoverOptions): Promise<CommandResult> {
  const image = imageValuesOf(options.image);
  await using cluster = new Cluster(options);
  const install = await readOfficialInstall(cluster);
  const plan = planTakeover({
    install,
    image,
    running: await readRunning(cluster),
    recovery: await recoverId(cluster, install, options.operatorId),
    context: cluster.context,
    release: options.release,
    chart: resolve(options.chart ?? ownChart),
  });
  const output = {
    text: () => asText(plan),
    json: () => asJson(plan),
    values: () => `# ${verdictOf(plan)}\n${toYaml(plan.values).trimEnd()}`,
  }[options.output]();
  return { output, exitCode: plan.ready ? ExitCode.fine : ExitCode.found };
}
