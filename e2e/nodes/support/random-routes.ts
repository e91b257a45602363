// Draws Services, EndpointSlices and Ingresses. Each case starts from objects that work, and changes one or two of the
// fields that decide whether traffic arrives, so that one fault seldom hides another.
import type { KubeObject } from "@taildeck/reconcile/kubernetes";
import * as fc from "fast-check";
import { ingress, loadBalancer, service } from "../../support/builders.ts";

export const namespace = "drawn";

/** The Pods of `app: ready` and `app: unready` listen on these ports, and `tls` speaks HTTPS. */
export const containerPorts = [
  { name: "web", containerPort: 8080 },
  { name: "tls", containerPort: 8443 },
];

/** What the cases may lead to: a Pod of `app: ready`, and the Service `origin`, which selects it. */
export interface Surroundings {
  podAddress: string;
  originAddress: string;
  dnsSuffix: string;
}

/** The objects of one case. The slice is created only if the Service has no selector. */
interface Draft {
  service: ReturnType<typeof service>;
  slice: ReturnType<typeof sliceFor>;
  ingress: ReturnType<typeof ingress>;
  /** A path that the author of the Ingress means it to match. */
  requestPath: string;
}

type Change = (draft: Draft, surroundings: Surroundings) => unknown;

const spec = (fields) => (draft) => Object.assign(draft.service.spec, fields);
const port = (fields) => (draft) => Object.assign(draft.service.spec.ports[0], fields);
const secondPort = (fields) => (draft) =>
  draft.service.spec.ports.push({ name: "second", port: 8001, ...fields });
const all =
  (...changes: Change[]): Change =>
  (draft, surroundings) =>
    changes.map((change) => change(draft, surroundings));
const byHand = (...changes: Change[]) => all(spec({ selector: undefined }), ...changes);
const slice = (fields) => byHand((draft) => Object.assign(draft.slice, fields));
const slicePort = (fields) => byHand((draft) => Object.assign(draft.slice.ports[0] ?? {}, fields));
const sliceLabels = (labels) => byHand((draft) => Object.assign(draft.slice.metadata.labels, labels));
const endpoint = (fields) => byHand((draft) => Object.assign(draft.slice.endpoints[0], fields));
const backendOf = ({ ingress: { spec } }) => spec.defaultBackend ?? spec.rules[0].http.paths[0].backend;
const backendPort = (reference) => (draft) => Object.assign(backendOf(draft).service, { port: reference });
const rule = (path: string, pathType: string, requestPath: string, host?: string) => (draft) => {
  const rules = [{ host, http: { paths: [{ path, pathType, backend: backendOf(draft) }] } }];
  Object.assign(draft.ingress.spec, { defaultBackend: undefined, rules });
  draft.requestPath = requestPath;
};
const externalName = (name: string) =>
  spec({ type: "ExternalName", externalName: `${name}.${namespace}.svc.cluster.local`, selector: undefined });

const changesOfBackends: Record<string, Change> = {
  nothing: () => {},
  "a target port by name": port({ targetPort: "web" }),
  "a target port that no Pod names": port({ targetPort: "http" }),
  "a target port that nothing listens on": port({ targetPort: 9090 }),
  "no target port": port({ targetPort: undefined }),
  "UDP for a TCP server": port({ protocol: "UDP" }),
  "a second port": secondPort({ targetPort: "web" }),
  "a second port that no Pod names": secondPort({ targetPort: "admin" }),
  "Pods that are not ready": spec({ selector: { app: "unready" } }),
  "Pods that are published though not ready": spec({
    selector: { app: "unready" },
    publishNotReadyAddresses: true,
  }),
  "a selector that matches nothing": spec({ selector: { app: "nobody" } }),
  "local traffic only": spec({ internalTrafficPolicy: "Local" }),
  "session affinity": spec({ sessionAffinity: "ClientIP" }),
  "a preference for close endpoints": spec({ trafficDistribution: "PreferClose" }),
  "a preference for two address families": spec({ ipFamilyPolicy: "PreferDualStack" }),
  "another service proxy": ({ service }) => {
    service.metadata.labels = { "service.kubernetes.io/service-proxy-name": "other" };
  },
  "a slice by hand": byHand(),
  "a slice of another Service": sliceLabels({ "kubernetes.io/service-name": "other" }),
  "a slice that is marked as headless": sliceLabels({ "service.kubernetes.io/headless": "" }),
  "a slice of IPv6 addresses": all(slice({ addressType: "IPv6" }), endpoint({ addresses: ["fd00::1"] })),
  "a slice of names": all(slice({ addressType: "FQDN" }), endpoint({ addresses: ["ready.example.com"] })),
  "a slice without ports": slice({ ports: [] }),
  "a slice port of another name": slicePort({ name: "other" }),
  "a slice port of another protocol": slicePort({ protocol: "SCTP" }),
  // A slice port without a number is left to the unit tests, because it crashes the CoreDNS that runs here.
  "an endpoint without conditions": endpoint({ conditions: {} }),
  "an endpoint that is not ready": endpoint({ conditions: { ready: false } }),
  "an endpoint that is draining": endpoint({
    conditions: { ready: false, serving: true, terminating: true },
  }),
  "an endpoint that has drained": endpoint({
    conditions: { ready: false, serving: false, terminating: true },
  }),
  "an endpoint without a node": endpoint({ nodeName: undefined }),
  "an endpoint for another zone": endpoint({ hints: { forZones: [{ name: "elsewhere" }] } }),
  "an endpoint that is a cluster IP": (draft, surroundings) =>
    all(endpoint({ addresses: [surroundings.originAddress] }), slicePort({ port: 8000 }))(
      draft,
      surroundings,
    ),
};

/** Kubernetes refuses these of a load balancer, so they go with the annotation or an Ingress. */
const changesOfType: Record<string, Change> = {
  headless: spec({ clusterIP: "None" }),
  "an alias of another Service": externalName("origin"),
  "an alias of a Service that does not exist": externalName("nobody"),
};

const changesOfLoadBalancers: Record<string, Change> = {
  "local external traffic only": spec({ externalTrafficPolicy: "Local" }),
  "source ranges": spec({ loadBalancerSourceRanges: ["192.0.2.0/24"] }),
};

const toTls = port({ targetPort: "tls" });
const changesOfIngresses: Record<string, Change> = {
  "a backend port by name": backendPort({ name: "main" }),
  "a backend port of an unknown name": backendPort({ name: "none" }),
  "a backend port of an unknown number": backendPort({ number: 9 }),
  "a backend that does not exist": (draft) => Object.assign(backendOf(draft).service, { name: "nobody" }),
  "TLS on port 443": all(toTls, port({ port: 443 }), backendPort({ number: 443 })),
  "TLS on a port that the Ingress calls https": all(
    toTls,
    port({ name: "https" }),
    backendPort({ name: "https" }),
  ),
  "TLS on a port that only the Service calls https": all(toTls, port({ name: "https" })),
  "TLS by appProtocol": all(toTls, port({ appProtocol: "https" })),
  "plain HTTP on port 443": all(port({ port: 443 }), backendPort({ number: 443 })),
  "a prefix": rule("/shop", "Prefix", "/shop/cart"),
  "a prefix with a slash": rule("/shop/", "Prefix", "/shop/cart"),
  "an exact path": rule("/status", "Exact", "/status"),
  "a path that is a pattern": rule("/v[0-9]+/.*", "ImplementationSpecific", "/v1/cart"),
  "a path with a wildcard": rule("/shop/*", "ImplementationSpecific", "/shop/cart"),
  "a rule for another host": rule("/", "Prefix", "/", "shop.example.com"),
};

const changesByExposure = {
  loadBalancer: { ...changesOfBackends, ...changesOfLoadBalancers },
  annotation: { ...changesOfBackends, ...changesOfType },
  ingress: { ...changesOfBackends, ...changesOfType, ...changesOfIngresses },
};
type Exposure = keyof typeof changesByExposure;

export interface DrawnCase {
  exposure: Exposure;
  group?: string;
  changes: string[];
}

/** A standalone proxy costs a Pod, so one case in eight has one. */
const group = fc.constantFrom(undefined, ...Array<string>(7).fill("ingress"));
const namesFor = (exposure: Exposure) => Object.keys(changesByExposure[exposure]);
const exposures = Object.keys(changesByExposure) as Exposure[];
const caseOf = (exposure: fc.Arbitrary<Exposure>, changes: fc.Arbitrary<string[]>) =>
  fc.record({ exposure, group, changes });

/** Every change by itself, on a Service and behind an Ingress wherever it fits, and then `pairs` random pairs of them. */
export async function drawCases(seed: number, pairs: number): Promise<DrawnCase[]> {
  const alone = [["loadBalancer", "annotation"], ["ingress"]].flatMap((ways) =>
    [...new Set(ways.flatMap(namesFor))].map((name) =>
      caseOf(fc.constantFrom(...ways.filter((way) => namesFor(way).includes(name))), fc.constant([name])),
    ),
  );
  const pair = fc.oneof(
    ...exposures.map((exposure) => {
      // A new type makes most other fields void.
      const names = namesFor(exposure).filter((name) => !(name in changesOfType));
      return caseOf(fc.constant(exposure), fc.subarray(names, { minLength: 2, maxLength: 2 }));
    }),
  );
  const everything = fc.noBias(fc.tuple(...alone, ...Array(pairs).fill(pair)));
  const [cases] = await fc.sample(everything, { seed, numRuns: 1 });
  return cases;
}

function sliceFor(name: string, podAddress: string) {
  return {
    apiVersion: "discovery.k8s.io/v1",
    kind: "EndpointSlice",
    metadata: { namespace, name, labels: { "kubernetes.io/service-name": name } },
    addressType: "IPv4",
    ports: [{ name: "main", port: 8080 }],
    endpoints: [{ addresses: [podAddress], conditions: { ready: true }, nodeName: "node-a" }],
  };
}

export interface BuiltCase {
  kind: "Service" | "Ingress";
  objects: KubeObject[];
  /** The requests that the objects' author expects to succeed. */
  urls: string[];
}

export function build(
  name: string,
  { exposure, group, changes }: DrawnCase,
  surroundings: Surroundings,
): BuiltCase {
  const key = `${namespace}/${name}`;
  const spec = { selector: { app: "ready" }, ports: [{ name: "main", port: 8000, targetPort: 8080 }] };
  const annotations = { "tailscale.com/hostname": name, "tailscale.com/proxy-group": group };
  const draft: Draft = {
    service: {
      loadBalancer: loadBalancer(key, { spec, annotations }),
      annotation: service(key, { spec, annotations: { ...annotations, "tailscale.com/expose": "true" } }),
      ingress: service(key, { spec }),
    }[exposure],
    slice: sliceFor(name, surroundings.podAddress),
    ingress: ingress(key, {
      host: name,
      group,
      spec: { defaultBackend: { service: { name, port: { number: 8000 } } } },
    }),
    requestPath: "/",
  };
  for (const change of changes) changesByExposure[exposure][change](draft, surroundings);

  const { selector, type, ports } = draft.service.spec;
  const objects = [...(selector || type === "ExternalName" ? [] : [draft.slice]), draft.service];
  const host = `${name}.${surroundings.dnsSuffix}`;
  if (exposure === "ingress")
    return {
      kind: "Ingress",
      objects: [...objects, draft.ingress],
      urls: [`https://${host}${draft.requestPath}`],
    };
  // Whoever declares a UDP port does not expect it to answer over TCP.
  const overTcp = ports.filter(({ protocol }) => protocol !== "UDP");
  return { kind: "Service", objects, urls: overTcp.map(({ port }) => `http://${host}:${port}`) };
}
