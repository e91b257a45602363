import { isKubeError } from "@taildeck/kube";
import { type KubeObject, namespaces, services } from "@taildeck/reconcile/kubernetes";
import type { ServiceRequest } from "@taildeck/sandbox";
import { resolve } from "../../interop/differential/kinds.ts";
import { referenceTo } from "../../interop/differential/observer.ts";
import { egressService, haService } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import type { Testbed } from "../testbed/testbed.ts";

/** What a user does at one time, in the order of these fields. Objects are named as `Service shop/web`. */
export interface Step {
  /** Made or overwritten in the default tailnet by someone else. */
  tailscaleServices?: ServiceRequest[];
  create?: KubeObject[];
  /** JSON merge patches: `null` removes a key. */
  patch?: Record<string, object>;
  delete?: string[];
  propagation?: "Foreground";
  /** The devices and Tailscale Services that exist afterwards, besides those of `given`. */
  tailnet: string[];
  /** What the step gives cause to interrupt, such as `Pod edge-0` or `Hosts svc:shop-web`. */
  interrupts?: string[];
}

export interface Scenario {
  /** Set up once, and left as it is by the steps. */
  given?: Step;
  /** In order. The last is `delete`, which deletes whatever the others have created. */
  steps: Record<string, Step> & { delete: Step };
}

export function createdBy(steps: (Step | undefined)[]): string[] {
  return steps.flatMap((step) => step?.create?.map(referenceTo) ?? []);
}

export function stepsOf({ given, steps }: Scenario): [name: string, step: Step][] {
  return Object.entries(steps).map(([name, step]) => [
    name,
    {
      ...step,
      tailnet: [...(given?.tailnet ?? []), ...step.tailnet],
      ...(name === "delete" && { delete: createdBy(Object.values(steps)) }),
    },
  ]);
}

/** Stands for the simulated control API's URL in what a step creates. */
export const loginUrl = "http://control.invalid";

export async function perform({ cluster, tailnet }: Testbed, step: Step): Promise<void> {
  for (const service of step.tailscaleServices ?? []) tailnet.addService(service);
  for (const object of step.create ?? [])
    await cluster.create(JSON.parse(JSON.stringify(object).replace(loginUrl, cluster.tailnets.url)));
  for (const [reference, patch] of Object.entries(step.patch ?? {})) {
    const { kind, key } = resolve(reference);
    await cluster.patch(kind, key, patch);
  }
  for (const { kind, name } of step.delete?.map(resolve) ?? [])
    await cluster.kube.delete(kind, name, { propagation: step.propagation });
}

/** The API server goes on enforcing a deleted admission policy until it next loads them all, which it does once a second. */
async function admitsEveryGroup({ cluster }: Testbed, namespace: string): Promise<void> {
  const key = `${namespace}/probe`;
  const target = { "tailscale.com/proxy-group": "any", "tailscale.com/tailnet-ip": "100.64.0.9" };
  for (const probe of [haService(key, "any"), egressService(key, target)])
    await eventually(() => cluster.kube.create(services, probe, { query: { dryRun: "All" } }));
}

/** Removes by force whatever a failure or an unfinished round has left, so that the next schedule starts clean. */
export async function wipe(testbed: Testbed): Promise<void> {
  const { cluster, operator, monitor, wire } = testbed;
  wire.clear();
  await operator.kill();
  for (await monitor.catchUp(); monitor.objects.length; await monitor.catchUp()) {
    for (const { kind, key } of monitor.objects.map(referenceTo).map(resolve)) {
      await cluster.delete(kind, key);
      await cluster.patch(kind, key, { metadata: { finalizers: null } }).catch((error) => {
        if (!isKubeError(error, 404)) throw error;
      });
    }
  }
  for (const tailnet of Object.values(monitor.tailnets))
    for (const each of [tailnet.devices, tailnet.services, tailnet.keys]) each.clear();
  // Every namespace, since a policy that the last step deleted can linger just as well.
  for (const { metadata } of await cluster.list(namespaces)) await admitsEveryGroup(testbed, metadata.name);
  operator.start();
}
