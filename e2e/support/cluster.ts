import { join } from "node:path";
import type { KubeClient } from "@taildeck/kube/client";
import { isKubeError } from "@taildeck/kube/errors";
import { parseKey } from "@taildeck/reconcile/kubernetes/objects";
import { events, namespaces, type Resource, resource } from "@taildeck/reconcile/kubernetes/resources";
import type { Event, KubeObject } from "@taildeck/reconcile/kubernetes/types";
import type { KubeWrite } from "@taildeck/sandbox/control-plane/audit-log";
import type { Environment } from "@taildeck/sandbox/host/environment";
import type { App } from "@taildeck/sandbox/taildeck/app";
import {
  Installation,
  type InstallationOptions,
  operatorUser,
  repositoryRoot,
} from "@taildeck/sandbox/taildeck/installation";
import type { Tailnet } from "@taildeck/sandbox/tailnet/tailnet";
import { isWrite, type LoggedRequest } from "@taildeck/sandbox/tailnet/traffic";
import { taildeckScript } from "./bundle.ts";
import { eventually } from "./eventually.ts";

export interface ClusterOptions extends InstallationOptions {
  /** Settings for the operator's first run, or false to leave it stopped. */
  operator?: Environment | false;
}

export interface Mark {
  kube: number;
  tailnets: Map<Tailnet, number>;
}

export interface Writes {
  kube: KubeWrite[];
  tailnet: LoggedRequest[];
}

/** A sandbox with Taildeck installed and its operator running. */
export async function startCluster({ operator = {}, ...options }: ClusterOptions = {}): Promise<Cluster> {
  const cluster = new Cluster(await Installation.start({ command: taildeckScript(), ...options }));
  try {
    if (operator) await cluster.operator.start(operator);
    return cluster;
  } catch (error) {
    await cluster.stop();
    throw error;
  }
}

function resourceOf<T>({ apiVersion = "", kind = "" }: KubeObject): Resource<T> {
  return resource(
    apiVersion,
    kind,
    kind
      .toLowerCase()
      .replace(/(?<!a)y$/, "ie")
      .replace(/s$/, "se")
      .concat("s"),
  );
}

/** Objects are named by key: `namespace/name`, or the bare name of a cluster-scoped one. */
export class Cluster {
  readonly installation: Installation;
  /** The superuser's client. */
  readonly kube: KubeClient;
  readonly operator: App;
  /** The default tailnet. */
  readonly tailnet: Tailnet;
  readonly tailnets;
  readonly node;
  readonly controlPlane;

  constructor(installation: Installation) {
    this.installation = installation;
    this.operator = installation.operator;
    this.tailnet = installation.tailnet;
    ({
      kube: this.kube,
      tailnets: this.tailnets,
      node: this.node,
      controlPlane: this.controlPlane,
    } = installation.sandbox);
  }

  get consoleEnv(): Environment {
    return this.installation.consoleEnv;
  }

  /** Creates the objects in order, and their namespaces if need be. Returns them as stored. */
  async create<const Objects extends KubeObject[]>(...objects: Objects): Promise<Objects> {
    const created: KubeObject[] = [];
    for (const object of objects) {
      const { namespace } = object.metadata;
      if (namespace && !(await this.find(namespaces, namespace))) await this.#createNamespace(namespace);
      created.push(await this.kube.create(resourceOf<KubeObject>(object), object));
    }
    return created as Objects;
  }

  /** `kubectl apply` of YAML text. */
  apply(yaml: string): Promise<string> {
    return this.controlPlane.kubectl(["apply", "--filename=-"], yaml);
  }

  /** Applies a file of examples/. */
  applyExample(name: string): Promise<string> {
    return this.kubectl("apply", `--filename=${join(repositoryRoot, "examples", name)}`);
  }

  kubectl(...args: string[]): Promise<string> {
    return this.controlPlane.kubectl(args);
  }

  find<T>(resource: Resource<T>, key: string): Promise<T | undefined> {
    return this.kube.get(resource, parseKey(key));
  }

  async get<T>(resource: Resource<T>, key: string): Promise<T> {
    const object = await this.find(resource, key);
    if (!object) throw new Error(`${resource.kind} ${key} does not exist`);
    return object;
  }

  async list<T>(resource: Resource<T>, namespace?: string, labelSelector?: string): Promise<T[]> {
    return (await this.kube.list(resource, { namespace, labelSelector })).items;
  }

  /** A JSON merge patch: `null` removes a key. */
  patch<T>(resource: Resource<T>, key: string, patch: object): Promise<T> {
    return this.kube.patch(resource, parseKey(key), patch);
  }

  /** Does not wait for finalizers; `gone` does. */
  async delete<T extends KubeObject>(resource: Resource<T>, key: string): Promise<void> {
    await this.kube.delete(resource, parseKey(key));
  }

  async gone<T extends KubeObject>(resource: Resource<T>, key: string): Promise<void> {
    await eventually(async () => {
      const object = await this.find(resource, key);
      if (object)
        throw new Error(
          `${resource.kind} ${key} still exists: ${JSON.stringify(object.metadata.finalizers)}`,
        );
    });
  }

  /** Takes an object as built or as stored. */
  eventsOf({ kind, metadata: { namespace, name } }: KubeObject): Promise<Event[]> {
    const fieldSelector = `involvedObject.kind=${kind},involvedObject.name=${name}`;
    return this.kube.list(events, { namespace, fieldSelector }).then(({ items }) => items);
  }

  /** "admin", "viewer", or a user from the options. */
  tokenOf(user: string): string {
    return this.controlPlane.tokenOf(user);
  }

  addTailnet(...args: Parameters<Installation["addTailnet"]>): ReturnType<Installation["addTailnet"]> {
    return this.installation.addTailnet(...args);
  }

  /** Needs the console built. It is stopped along with the cluster. */
  async startConsole(env: Environment = {}): Promise<App> {
    const app = this.installation.addConsole();
    await app.start(env);
    return app;
  }

  mark(): Mark {
    const tailnets = new Map(this.tailnets.all.map((tailnet) => [tailnet, tailnet.requests.length]));
    return { kube: this.controlPlane.audit.read().length, tailnets };
  }

  /** What this cluster's operator has tried to change, Events included. Leases and dry runs do not count. */
  writesSince(mark: Mark): Writes {
    return {
      kube: this.controlPlane.audit
        .read()
        .slice(mark.kube)
        .filter(({ user, resource, dryRun }) => user === operatorUser && resource !== "leases" && !dryRun),
      tailnet: this.tailnets.all
        .flatMap((tailnet) => tailnet.requests.slice(mark.tailnets.get(tailnet) ?? 0))
        .filter((request) => isWrite(request) && this.installation.clientIds.has(request.clientId)),
    };
  }

  /** Resolves once the operator has written nothing for this long. Fails, showing its writes, if it never rests. */
  async quiet(forMs = 1_500): Promise<void> {
    let mark = this.mark();
    let since = Date.now();
    let latest: Writes | undefined;
    const check = () => {
      const writes = this.writesSince(mark);
      if (writes.kube.length + writes.tailnet.length > 0)
        [mark, since, latest] = [this.mark(), Date.now(), writes];
      if (Date.now() - since < forMs)
        throw new Error(`the operator keeps writing: ${JSON.stringify(latest)}`);
    };
    await eventually(check, { timeoutMs: forMs + 60_000 });
  }

  /** The last output of each of Taildeck's programs, to show when a test fails. */
  recentLogs(): string {
    return this.installation.apps
      .flatMap(({ name, program }) => (program ? [`--- ${name} ---\n${program.lastLines()}`] : []))
      .join("\n");
  }

  stop(): Promise<void> {
    return this.installation.stop();
  }

  async #createNamespace(name: string): Promise<void> {
    await this.kube.create(namespaces, { metadata: { name } }).catch((error) => {
      if (!isKubeError(error, 409)) throw error;
    });
  }
}
