import { isKubeError } from "@taildeck/kube";
import { isDeleting, keyOf, labelOf, parseKey, pods } from "@taildeck/reconcile/kubernetes";
import type { Tailnet } from "@taildeck/sandbox";
import { workload } from "../../support/builders.ts";
import type { Cluster } from "../../support/cluster.ts";
import { kinds, resolve } from "./kinds.ts";
import { type Observer, referenceTo, type Snapshot } from "./observer.ts";
import type { Scenario, Step } from "./scenario.ts";

async function firstPodOf(cluster: Cluster, parent: string): Promise<string> {
  const selector = `tailscale.com/parent-resource=${parseKey(parent).name}`;
  const [pod] = await cluster.list(pods, "tailscale", selector);
  if (!pod) throw new Error(`${parent} has no proxy Pod`);
  return keyOf(pod.metadata);
}

/** Simulated tailnets all draw the same addresses, and an alias can stand for only one owner. */
export function skipAddresses(tailnet: Tailnet): void {
  for (let count = 0; count < 10_000; count++) tailnet.addService({ name: `svc:${count}` });
  tailnet.services.clear();
}

/** Returns what undoes the switches that it has set on the node. */
export async function perform(cluster: Cluster, step: Step): Promise<(() => void)[]> {
  const { tailnet, node } = cluster;
  for (const [name, options] of Object.entries(step.addTailnets))
    skipAddresses((await cluster.addTailnet(name, options)).tailnet);
  for (const [name, fields] of Object.entries(step.addTailscaleServices))
    tailnet.addService({ ...fields, name });
  for (const hostname of step.addDevices) tailnet.addDevice({ hostname });
  for (const hostname of step.deleteDevices) tailnet.devices.delete(tailnet.deviceNamed(hostname).nodeId);
  for (const key of step.backends) await cluster.create(workload(key));
  for (const [reference, fields] of Object.entries(step.create)) {
    const { kind, name } = resolve(reference);
    const metadata = { ...fields.metadata, ...name };
    await cluster.create({ ...fields, apiVersion: kind.apiVersion, kind: kind.kind, metadata });
  }
  for (const [reference, patch] of Object.entries(step.patch)) {
    const { kind, key } = resolve(reference);
    await cluster.patch(kind, key, patch);
  }
  for (const { kind, key } of step.delete.map(resolve)) await cluster.delete(kind, key);
  for (const parent of step.restart) node.restart(await firstPodOf(cluster, parent));
  const crashed = await Promise.all(step.crash.map((parent) => firstPodOf(cluster, parent)));
  for (const pod of crashed) node.crash(pod);
  return crashed.map((pod) => () => node.recover(pod));
}

/** What admission says to each object, as entries of a snapshot. */
export async function tryOut(cluster: Cluster, tries: Step["tries"]): Promise<Snapshot> {
  const answers: Snapshot = {};
  for (const [reference, fields] of Object.entries(tries)) {
    const { kind, name } = resolve(reference);
    const object = { ...fields, metadata: { ...fields.metadata, ...name } };
    const answer = await cluster.kube.create(kind, object, { query: { dryRun: "All" } }).then(
      () => "admitted",
      (error: unknown) =>
        (isKubeError(error, 422) && error.message.split("denied request: ")[1]) || Promise.reject(error),
    );
    answers[`Trying ${reference}`] = { answer };
  }
  return answers;
}

export function objectsMadeBy({ steps }: Scenario): string[] {
  return steps.flatMap(({ create, backends, addTailnets }) => [
    ...Object.keys(create),
    ...backends.map((key) => `Deployment ${key}`),
    ...Object.keys(addTailnets).flatMap((name) => [
      `Tailnet ${name}`,
      `Secret tailscale/${name}-credentials`,
    ]),
  ]);
}

/** Deletes as a careful user would, kind by kind. What a step has left Terminating is not waited for. */
export async function deleteInOrder(cluster: Cluster, references: string[]): Promise<void> {
  const targets = references.map(resolve);
  for (const kind of kinds) {
    const deleteOne = async ({ key }: { key: string }) => {
      const object = await cluster.find(kind, key);
      if (!object || isDeleting(object)) return;
      await cluster.delete(kind, key);
      await cluster.gone(kind, key);
    };
    await Promise.all(targets.filter((target) => target.kind === kind).map(deleteOne));
  }
}

/** Removes by force whatever is left of a scenario. True if there was nothing. */
export async function sweep(cluster: Cluster, observer: Observer, references: string[]): Promise<boolean> {
  const left = (await observer.objects()).filter(
    (object) => references.includes(referenceTo(object)) || labelOf(object, "tailscale.com/managed"),
  );
  for (const object of left) {
    const { kind, key } = resolve(referenceTo(object));
    await cluster.delete(kind, key);
    await cluster.patch(kind, key, { metadata: { finalizers: null } }).catch((error) => {
      if (!isKubeError(error, 404)) throw error;
    });
  }
  return left.length === 0;
}
