import { isKubeError } from "@taildeck/kube";
import {
  events,
  type KubeObject,
  keyOf,
  type Service,
  type StatefulSet,
} from "@taildeck/reconcile/kubernetes";
import type { Tailnet } from "@taildeck/sandbox";
import { pick, uniq } from "es-toolkit";
import type { Cluster } from "../../support/cluster.ts";
import { Aliases } from "./aliases.ts";
import { kinds } from "./kinds.ts";
import { viewOf } from "./views.ts";

/** Plain JSON by reference, such as `Service shop/web`, `Device web` or `TailscaleService svc:web`. */
export type Snapshot = Record<string, unknown>;

export const referenceTo = (object: KubeObject): string => `${object.kind} ${keyOf(object.metadata)}`;

/** A group's `PORT` can be any number, so unlike other random values it is replaced in its one place. */
function nameDrawnPorts(objects: KubeObject[]): void {
  const byReference = new Map(objects.map((object) => [referenceTo(object), object]));
  for (const { metadata, spec } of objects.filter(({ kind }) => kind === "StatefulSet") as StatefulSet[]) {
    const service = byReference.get(`Service ${keyOf(metadata)}-0-nodeport`) as Service | undefined;
    const variable = spec.template.spec?.containers[0]?.env?.find(({ name }) => name === "PORT");
    if (variable && variable.value === String(service?.spec.ports?.[0]?.targetPort))
      variable.value = "<the NodePort Services' target>";
  }
}

/** Describes one cluster and its tailnets in terms that do not depend on chance or time. */
export class Observer {
  readonly aliases = new Aliases();
  readonly #cluster: Cluster;
  #installed = new Set<string>();
  #earlierPods = new Set<string | undefined>();

  /** Whatever the cluster holds at this point is left out of every snapshot. */
  static async start(cluster: Cluster): Promise<Observer> {
    const observer = new Observer(cluster);
    observer.#installed = new Set((await observer.objects()).map(referenceTo));
    return observer;
  }

  private constructor(cluster: Cluster) {
    this.#cluster = cluster;
  }

  async objects(only = kinds): Promise<KubeObject[]> {
    const lists = only.map((kind) =>
      this.#cluster.list(kind, undefined, kind.labelSelector).catch((error) => {
        if (isKubeError(error, 404)) return [];
        throw error;
      }),
    );
    return (await Promise.all(lists))
      .flat()
      .filter(
        (object) =>
          !this.#installed.has(referenceTo(object)) && !object.metadata.namespace?.startsWith("kube-"),
      );
  }

  /** From here on, a Pod that is not running now counts as new. */
  async beginStep(): Promise<void> {
    const pods = await this.objects(kinds.filter(({ kind }) => kind === "Pod"));
    this.#earlierPods = new Set(pods.map(({ metadata }) => metadata.uid));
  }

  async snapshot({ withEvents = false } = {}): Promise<Snapshot> {
    const objects = await this.objects();
    const tailnets = this.#cluster.tailnets.all;
    nameDrawnPorts(objects);
    this.aliases.learnObjects(objects);
    for (const id of this.#cluster.installation.clientIds) this.aliases.add(id, "client ID");
    for (const tailnet of tailnets) this.aliases.learnTailnet(tailnet);

    const entries = [
      ...objects.map((object) => [referenceTo(object), this.#viewOf(object)]),
      ...tailnets.flatMap((tailnet) => this.#entriesOf(tailnet)),
      ...(withEvents ? await this.#warnings() : []),
    ];
    const json = JSON.stringify(Object.fromEntries(entries));
    return JSON.parse(this.aliases.apply(json.replaceAll(this.#cluster.tailnets.url, "<login URL>")));
  }

  #viewOf(object: KubeObject): object {
    const view = viewOf(object);
    return object.kind === "Pod" ? { ...view, new: !this.#earlierPods.has(object.metadata.uid) } : view;
  }

  #entriesOf(tailnet: Tailnet): [string, unknown][] {
    const where = tailnet === this.#cluster.tailnet ? "" : "@other";
    const devices = [...tailnet.devices.values()].map((device): [string, unknown] => [
      `Device ${device.name.split(".")[0]}${where}`,
      {
        ...pick(device, ["name", "hostname", "tags", "isEphemeral", "connected", "advertisedRoutes"]),
        advertises: [...device.advertisedServices].sort(),
      },
    ]);
    const services = [...tailnet.services.values()].map((service): [string, unknown] => [
      `TailscaleService ${service.name}${where}`,
      service,
    ]);
    // By their tags and not counted, because how many keys the official operator leaks depends on timing.
    const keys = [...tailnet.keys.values()].map((key): [string, unknown] => [
      `AuthKey ${key.tags}${where}`,
      {
        ...pick(key, ["reusable", "ephemeral", "preauthorized"]),
        days: Math.round((Date.parse(key.expires) - Date.parse(key.created)) / 86_400_000),
        described: key.description !== "",
      },
    ]);
    return [...devices, ...services, ...keys];
  }

  /** The reasons only: an Event's message is its condition's, which is compared in full. */
  async #warnings(): Promise<[string, unknown][]> {
    const all = (await this.#cluster.list(events)).filter(
      ({ type, source }) => type === "Warning" && source?.component === "tailscale-operator",
    );
    const references = all.map(
      ({ reason, involvedObject: { kind, namespace, name = "" } }) =>
        `Event ${reason} on ${kind} ${keyOf({ namespace, name })}`,
    );
    return uniq(references).map((reference) => [reference, {}]);
  }
}
