import { Informer, type KubeClient } from "@taildeck/kube";
import { admissionBindings } from "@taildeck/reconcile/internal/kubernetes/resources";
import type { KubeObject, Pod } from "@taildeck/reconcile/kubernetes";
import type { Tailnet } from "@taildeck/sandbox";
import { sumBy } from "es-toolkit";
import { pino } from "pino";
import { kinds } from "../../interop/differential/kinds.ts";
import { referenceTo } from "../../interop/differential/observer.ts";
import { stableName } from "../proxy/names.ts";

const unwatched = ["CustomResourceDefinition", "ServiceMonitor", "PriorityClass"];

/** Kubernetes makes these itself, and makes them again as fast as they are deleted. */
const isBuiltIn = ({ kind, metadata: { namespace, name } }: KubeObject): boolean =>
  !!namespace?.startsWith("kube-") || (kind === "ServiceAccount" && name === "default");

/** Tailnets by the suffix that their devices and Services get in names: none for the default one. */
export type Tailnets = Record<string, Tailnet>;

/** Follows a cluster past the proxy, and records what comes and goes that users would notice. */
export class Monitor {
  /** Since `clear`: lines such as `lost Device edge-0` or `gained Pod edge-0`. */
  churn: string[] = [];
  tailnets: Tailnets;

  readonly #informers: Informer<KubeObject>[];
  #installed = new Set<string>();
  /** Names by identity, so that a thing which is replaced under its name is lost and gained. */
  #present = new Map<string, string>();

  constructor(kube: KubeClient, tailnets: Tailnets, onChange: (removed?: KubeObject) => void) {
    const log = pino({ enabled: false });
    this.tailnets = tailnets;
    this.#informers = kinds
      .filter(({ kind }) => !unwatched.includes(kind))
      .map((kind) => new Informer(kube, kind, { log, labelSelector: kind.labelSelector }));
    for (const informer of this.#informers)
      informer.onChange(({ object, after }) => onChange(after ? undefined : object));
  }

  /** What the cluster holds by now is left out of `objects`. */
  async start(signal: AbortSignal): Promise<void> {
    for (const informer of this.#informers) void informer.run(signal);
    await Promise.all(this.#informers.map(({ synced }) => synced));
    this.#installed = new Set(this.objects.map(referenceTo));
  }

  async catchUp(): Promise<void> {
    await Promise.all(this.#informers.map((informer) => informer.catchUp()));
  }

  get objects(): KubeObject[] {
    return this.#informers
      .flatMap((informer) => informer.list())
      .filter((object) => !isBuiltIn(object))
      .filter((object) => !this.#installed.has(referenceTo(object)));
  }

  get present(): string[] {
    return [...this.#present.values()];
  }

  /** Devices by their machine names, and Tailscale Services. */
  get onTailnets(): string[] {
    return this.present.flatMap((name) => name.match(/^(?:Device|TailscaleService) (.*)/)?.[1] ?? []);
  }

  look(): void {
    const before = this.#present;
    this.#present = new Map([...this.#pods(), ...this.#members(), ...this.#guards()]);
    for (const [id, name] of before) if (!this.#present.has(id)) this.churn.push(`lost ${name}`);
    for (const [id, name] of this.#present) if (!before.has(id)) this.churn.push(`gained ${name}`);
  }

  clear(): void {
    this.look();
    this.churn = [];
  }

  *#pods(): Generator<[string, string]> {
    const pods = this.#informers.flatMap((informer) =>
      informer.resource.kind === "Pod" ? informer.list() : [],
    );
    for (const pod of pods as Pod[]) {
      const restarts = sumBy(pod.status?.containerStatuses ?? [], ({ restartCount }) => restartCount);
      yield [`${pod.metadata.uid} ${restarts}`, `Pod ${stableName(pod.metadata.name)}`];
    }
  }

  *#guards(): Generator<[string, string]> {
    const bindings = this.#informers.find(({ resource }) => resource === admissionBindings)?.list() ?? [];
    for (const { metadata } of bindings) yield [`${metadata.uid}`, `Binding ${metadata.name}`];
  }

  *#members(): Generator<[string, string]> {
    for (const [where, tailnet] of Object.entries(this.tailnets)) {
      for (const { nodeId, name } of tailnet.devices.values())
        yield [nodeId, `Device ${name.split(".")[0]}${where}`];
      for (const { name, addrs } of tailnet.services.values()) {
        yield [`${addrs}`, `TailscaleService ${name}${where}`];
        if (tailnet.hostsOf(name).length) yield [`hosts of ${addrs}`, `Hosts ${name}${where}`];
      }
    }
  }
}
