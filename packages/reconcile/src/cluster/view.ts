import { compact, mapValues, union } from "es-toolkit";
import type { Kind, ProxyKind } from "../common/kind.ts";
import { perObject } from "../common/memoize.ts";
import { Annotation, defaultTailnet, ParentType } from "../common/names.ts";
import type { OperatorSettings } from "../common/settings.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import type { ProxyGroup } from "../crds/proxy-group.ts";
import type { CertificateSecret } from "../exposure/certificate.ts";
import { hasReadyEndpoint } from "../exposure/endpoints.ts";
import { intentOfIngress } from "../exposure/ingress-intent.ts";
import { type ClaimOwner, hostOf } from "../exposure/tailscale-service/claims.ts";
import {
  ingressNameRequest,
  type NameRequest,
  type RequesterKind,
  serviceNameRequest,
} from "../exposure/tailscale-service/request.ts";
import type { Claims, TailscaleServiceView } from "../exposure/tailscale-service/view.ts";
import { clusterIpsOf } from "../kubernetes/addresses.ts";
import { annotationOf, keyOf } from "../kubernetes/objects.ts";
import type {
  ConfigMap,
  EndpointSlice,
  Ingress,
  KubeObject,
  Secret,
  Service,
  StatefulSet,
} from "../kubernetes/types.ts";
import { type IngressEntries, ingressEntriesOf } from "../proxy/formats/ingress-routes.ts";
import { configMapName, groupLayout } from "../proxy/group/names.ts";
import {
  belongsIn,
  type Layout,
  ordinalIn,
  ordinalsIn,
  podNameIn,
  type StoredReplica,
} from "../proxy/layout.ts";
import { type Parent, parentKey, parentKeysOf, parentOf } from "../proxy/parent.ts";
import { storedClaims } from "./claims.ts";
import { EgressServices } from "./egress.ts";
import {
  byBackendOrNamespace,
  byDevice,
  byGroupAnnotation,
  byRequestedHost,
  byService,
  byStaticEndpoints,
  indexesOfKind,
} from "./indexes.ts";
import {
  type ClusterObjects,
  type Lists,
  lookUp,
  rawSecretReader,
  type SecretReader,
  type Source,
  type Sources,
  sourceOfList,
} from "./sources.ts";

/** Remembers a result for the objects that name a ProxyGroup. The many others then cost no memory. */
function ifOnGroup<T extends KubeObject, Result>(compute: (object: T) => Result) {
  const remembered = perObject(compute);
  return (object?: T) =>
    object && annotationOf(object, Annotation.proxyGroup) ? remembered(object) : undefined;
}

/**
 * One cluster, as planners read it. The operator and the observer make one over their informers, and the CLI and
 * the preview over a snapshot. A view is cheap, so make another when the settings change.
 * `S` is what the owner of the view keeps of a Secret. Planners see only its metadata and its facts.
 */
export class ClusterView<S extends KubeObject = KubeObject> implements TailscaleServiceView {
  readonly sources: Sources<S>;
  readonly settings: OperatorSettings;
  readonly secretReader: SecretReader<S>;
  readonly claim: Claims["claim"];
  readonly claimsOwnedBy: Claims["claimsOwnedBy"];
  readonly claimsOnGroup: Claims["claimsOnGroup"];
  readonly egress: EgressServices;

  /** The request that a Service or Ingress makes for a Tailscale Service, if it makes one. */
  readonly requestIn = {
    Service: ifOnGroup((service: Service) => serviceNameRequest(service, this.settings)),
    Ingress: ifOnGroup((ingress: Ingress) => ingressNameRequest(ingress, this.settings)),
  } satisfies Record<RequesterKind, unknown>;

  constructor(
    sources: Sources<S>,
    settings: OperatorSettings,
    secretReader: SecretReader<S>,
    claims = storedClaims(sources.configMaps),
  ) {
    this.sources = sources;
    this.settings = settings;
    this.secretReader = secretReader;
    this.claim = claims.claim.bind(claims);
    this.claimsOwnedBy = claims.claimsOwnedBy.bind(claims);
    this.claimsOnGroup = claims.claimsOnGroup.bind(claims);
    this.egress = new EgressServices(this);
  }

  /** The key of an object in the operator's namespace. */
  keyOf(name: string): string {
    return keyOf({ namespace: this.settings.namespace, name });
  }

  sourceOf<T extends KubeObject>({ listName }: Kind<T>): Source<T> | undefined {
    return (this.sources as Record<string, Source<T> | undefined>)[listName];
  }

  service(key: string): Service | undefined {
    return this.sources.services?.get(key);
  }

  ingress(key: string): Ingress | undefined {
    return this.sources.ingresses?.get(key);
  }

  group(name: string | undefined): ProxyGroup | undefined {
    return this.sources.proxyGroups?.get(name ?? "");
  }

  /** The group that a child's labels name, if it exists. */
  groupOwning(child: KubeObject): ProxyGroup | undefined {
    const parent = parentOf(child);
    return parent?.type === ParentType.group ? this.group(parent.name) : undefined;
  }

  /** The objects that name the class or get it by default, whether or not they ask for a proxy. */
  selectingClass<T extends KubeObject>(kind: ProxyKind<T>, name: string): T[] {
    const source = this.sourceOf(kind);
    if (name !== this.settings.defaultProxyClass) return lookUp<T>(source, indexesOfKind(kind).byClass, name);
    return source?.list().filter((object) => kind.classNameOf?.(object, this.settings) === name) ?? [];
  }

  classesWithStaticEndpoints(): ProxyClass[] {
    return lookUp(this.sources.proxyClasses, byStaticEndpoints, "staticEndpoints");
  }

  onTailnet<T extends KubeObject>(kind: ProxyKind<T>, name: string): T[] {
    const source = this.sourceOf(kind);
    if (name !== defaultTailnet) return lookUp<T>(source, indexesOfKind(kind).byTailnet, name);
    return source?.list().filter((object) => kind.tailnetOf(object) === name) ?? [];
  }

  /** Only a child in the operator's namespace has a parent, since anyone can put the labels on an object of their own. */
  parentOf(child: KubeObject | undefined): Parent | undefined {
    return child?.metadata.namespace === this.settings.namespace ? parentOf(child) : undefined;
  }

  /** The object that a child's labels name, if it exists. */
  ownerOf<T extends KubeObject>(kind: ProxyKind<T>, parent: Parent): T | undefined {
    const source = this.sourceOf(kind);
    // A class may add the namespace label to the children of a cluster-scoped kind.
    const key = kind.isNamespaced ? keyOf(parent) : parent.name;
    return source?.get(key) ?? lookUp<T>(source, indexesOfKind(kind).byShortenedName, parentKey(parent))[0];
  }

  childrenOf(parent: Parent): { services: Service[]; secrets: S[]; statefulSets: StatefulSet[] } {
    const find = <T extends KubeObject>(source: Source<T> | undefined) =>
      lookUp<T>(source, parentKeysOf, parentKey(parent)).filter(
        ({ metadata }) => metadata.namespace === this.settings.namespace,
      );
    const { services, secrets, statefulSets } = this.sources;
    return { services: find(services), secrets: find(secrets), statefulSets: find(statefulSets) };
  }

  statefulSetIn(layout: Layout): StatefulSet | undefined {
    return this.#childIn(layout, this.sources.statefulSets, layout.name);
  }

  replicaIn(layout: Layout, ordinal: number): StoredReplica<S> {
    const name = podNameIn(layout, ordinal);
    const state = this.#childIn(layout, this.sources.secrets, name);
    const config = this.#childIn(layout, this.sources.secrets, layout.configName(ordinal));
    return {
      ordinal,
      podKey: this.keyOf(name),
      pod: this.#childIn(layout, this.sources.pods, name),
      state: state && this.secretReader.stateOf(state),
      config: config && this.secretReader.configOf(config),
      secrets: { state, config },
    };
  }

  /** The replicas that the spec asks for, then the surplus ones that still have a Secret or are among `others`. */
  replicasIn(layout: Layout, others: number[] = []): StoredReplica<S>[] {
    const existing = lookUp<S>(this.sources.secrets, parentKeysOf, parentKey(layout.parent)).flatMap(
      ({ metadata }) => ordinalIn(layout, metadata.name) ?? [],
    );
    return union(ordinalsIn(layout), [...existing, ...others])
      .sort((a, b) => a - b)
      .map((ordinal) => this.replicaIn(layout, ordinal));
  }

  /** Only the replicas that the spec asks for. */
  wantedReplicasIn(layout: Layout): StoredReplica<S>[] {
    return ordinalsIn(layout).map((ordinal) => this.replicaIn(layout, ordinal));
  }

  replicas(group: ProxyGroup): StoredReplica<S>[] {
    return this.replicasIn(groupLayout(group, this.settings.namespace));
  }

  secretsOfDevice(id: string): S[] {
    return lookUp<S>(this.sources.secrets, byDevice(this.secretReader), id);
  }

  configMapOf(group: ProxyGroup): ConfigMap | undefined {
    return this.sources.configMaps?.get(this.keyOf(configMapName(group)));
  }

  /** What an ingress group's proxies are told to serve now. */
  entriesOn(group: ProxyGroup): IngressEntries {
    return ingressEntriesOf(this.configMapOf(group));
  }

  certificate(domain: string): CertificateSecret | undefined {
    const secret = this.sources.secrets?.get(this.keyOf(domain));
    return secret && { metadata: secret.metadata, isIssued: this.secretReader.hasCertificate(secret) };
  }

  servicesWithClusterIp(ip: string): Service[] {
    return lookUp(this.sources.services, clusterIpsOf, ip);
  }

  slicesOf(serviceKey: string): EndpointSlice[] {
    return lookUp(this.sources.endpointSlices, byService, serviceKey);
  }

  hasReadyBackend(serviceKey: string): boolean {
    return hasReadyEndpoint(this.slicesOf(serviceKey));
  }

  /** After a bad edit an Ingress goes on serving Services that it no longer names, so a deletion concerns its whole namespace. */
  ingressesUsing({ metadata }: Service, { isGone }: { isGone: boolean }): Ingress[] {
    const value = isGone ? (metadata.namespace ?? "") : keyOf(metadata);
    return lookUp(this.sources.ingresses, byBackendOrNamespace, value).filter(
      (ingress) => intentOfIngress(ingress, this.settings).mode !== "unmanaged",
    );
  }

  requestOf({ kind, holder }: ClaimOwner): NameRequest | undefined {
    return {
      Service: () => this.requestIn.Service(this.service(holder)),
      Ingress: () => this.requestIn.Ingress(this.ingress(holder)),
      ProxyGroup: () => undefined,
    }[kind]();
  }

  requestsFor(name: string): NameRequest[] {
    return this.#requestsBy(byRequestedHost, hostOf(name));
  }

  requestsOnGroup(name: string): NameRequest[] {
    return this.#requestsBy({ Service: byGroupAnnotation, Ingress: byGroupAnnotation }, name);
  }

  servicesNamingGroup(name: string): Service[] {
    return lookUp<Service>(this.sources.services, byGroupAnnotation, name);
  }

  #requestsBy(indexers: typeof byRequestedHost, value: string): NameRequest[] {
    const found: Record<RequesterKind, (NameRequest | undefined)[]> = {
      Service: lookUp(this.sources.services, indexers.Service, value).map(this.requestIn.Service),
      Ingress: lookUp(this.sources.ingresses, indexers.Ingress, value).map(this.requestIn.Ingress),
    };
    return compact(Object.values(found).flat());
  }

  #childIn<T extends KubeObject>(
    layout: Layout,
    source: Pick<Source<T>, "get"> | undefined,
    name: string,
  ): T | undefined {
    const child = source?.get(this.keyOf(name));
    return child && belongsIn(layout, child) ? child : undefined;
  }
}

/** A view of plain lists. Whatever else the snapshot holds is ignored. */
export function viewOfSnapshot(snapshot: Lists<ClusterObjects>, settings: OperatorSettings): ClusterView {
  const sources = mapValues(snapshot, (list) => (Array.isArray(list) ? sourceOfList(list) : undefined));
  return new ClusterView(sources as Sources<Secret>, settings, rawSecretReader);
}
