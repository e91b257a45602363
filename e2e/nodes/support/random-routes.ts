// Draws Services, EndpointSlices and Ingresses from the fields that decide whether traffic arrives.
// Whether an application listens on a port, health cannot know. So a port given by number is always one that listens.
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import * as fc from "fast-check";
import { ingress, loadBalancer, service } from "../../support/builders.ts";

export const namespace = "drawn";

/** The Pods of `app: ready` and `app: unready` have these ports, and `tls` speaks HTTPS. */
export const containerPorts = [
  { name: "web", containerPort: 8080 },
  { name: "tls", containerPort: 8443 },
];

/** Mostly the first value, so that a case seldom has one fault hiding another. */
const mostly = <const T>(usual: T, ...others: unknown[]) =>
  fc.oneof(
    { arbitrary: fc.constant(usual), weight: 3 },
    { arbitrary: fc.constantFrom(...others), weight: 1 },
  );

const port = fc.record({
  byName: fc.boolean(),
  misnamed: mostly(false, true),
  protocol: mostly("TCP", "UDP"),
});

const slice = fc.record({
  labelled: mostly(true, false),
  addressType: mostly("IPv4", "IPv6", "FQDN"),
  portName: mostly("same", "other", "none"),
  protocol: mostly("same", "SCTP"),
  conditions: mostly(
    { ready: true },
    {},
    { ready: false },
    { ready: false, serving: true, terminating: true },
    { ready: false, serving: false, terminating: true },
  ),
  nodeName: mostly("node-a", undefined),
});

const backend = fc.record({
  pods: mostly("ready", "unready", "nobody"),
  /** With one, the Service has no selector. */
  slice: fc.option(slice, { freq: 2, nil: undefined }),
  ports: fc.array(port, { minLength: 1, maxLength: 2 }),
  publishNotReadyAddresses: mostly(false, true),
  internalTrafficPolicy: mostly("Cluster", "Local"),
  sessionAffinity: mostly("None", "ClientIP"),
  trafficDistribution: mostly(undefined, "PreferClose"),
});

const route = fc.record({
  /** How the backend's first port says that it speaks HTTPS, if it does. */
  tls: mostly(undefined, "port", "name", "appProtocol"),
  refersBy: fc.constantFrom("number", "name"),
  refersToNothing: fc.oneof(mostly(false, true), fc.constant(false)),
  backendType: fc.oneof(mostly("ClusterIP", "headless", "ExternalName"), fc.constant("ClusterIP")),
  /** A path, and a request that its author means it to match. Without one, the backend is the default. */
  path: fc.constantFrom(
    undefined,
    { path: "/", pathType: "Prefix", sample: "/any" },
    { path: "/shop", pathType: "Prefix", sample: "/shop/cart" },
    { path: "/shop/", pathType: "Prefix", sample: "/shop/cart" },
    { path: "/status", pathType: "Exact", sample: "/status" },
    { path: "/v[0-9]+/.*", pathType: "ImplementationSpecific", sample: "/v1/cart" },
  ),
  host: mostly(undefined, "own", "shop.example.com"),
});

export const drawnCase = fc.record({
  backend,
  /** With one, an Ingress leads to the Service. Otherwise the Service is exposed itself. */
  route: fc.option(route, { freq: 2, nil: undefined }),
  exposedBy: fc.constantFrom("type", "annotation"),
  // A standalone proxy costs a Pod, so there are fewer of them.
  group: fc.oneof(mostly("ingress", undefined), fc.constant("ingress")),
});

export type DrawnCase = typeof drawnCase extends fc.Arbitrary<infer Case> ? Case : never;

export interface Built {
  kind: "Service" | "Ingress";
  objects: KubeObject[];
  /** The requests that the objects' author expects to succeed. */
  urls: string[];
}

function portsOf({ backend, route }: DrawnCase) {
  return backend.ports.map(({ byName, misnamed, protocol }, index) => {
    const tls = index === 0 ? route?.tls : undefined;
    const target = containerPorts[tls ? 1 : 0];
    return {
      name: tls === "name" ? "https" : `port-${index}`,
      port: tls === "port" ? 443 : 8000 + index,
      appProtocol: tls === "appProtocol" ? "https" : undefined,
      protocol,
      targetPort: byName ? `${target.name}${misnamed ? "s" : ""}` : target.containerPort,
      listening: target.containerPort,
    };
  });
}

function sliceOf(name: string, drawn: DrawnCase, podAddress: string) {
  const { labelled, addressType, portName, protocol, conditions, nodeName } = drawn.backend.slice;
  const address = { IPv4: podAddress, IPv6: "fd00::1", FQDN: "ready.example.com" }[addressType];
  const ports = portsOf(drawn).map((each) => ({
    name: portName === "same" ? each.name : `${each.name}-other`,
    port: each.listening,
    protocol: protocol === "same" ? each.protocol : protocol,
  }));
  return {
    apiVersion: "discovery.k8s.io/v1",
    kind: "EndpointSlice",
    metadata: { namespace, name, labels: labelled ? { "kubernetes.io/service-name": name } : {} },
    addressType,
    ports: portName === "none" ? [] : ports,
    endpoints: [{ addresses: [address], conditions, nodeName }],
  };
}

/** `podAddress` is that of a Pod of `app: ready`. */
export function build(name: string, drawn: DrawnCase, podAddress: string, dnsSuffix: string): Built {
  const { route, group, exposedBy } = drawn;
  const { pods, slice, ports: _, ...policies } = drawn.backend;
  const key = `${namespace}/${name}`;
  const ports = portsOf(drawn).map(({ listening: _, ...each }) => each);
  const spec = { ...policies, ports, selector: slice ? undefined : { app: pods } };
  const slices = slice ? [sliceOf(name, drawn, podAddress)] : [];

  if (!route) {
    const annotations = { "tailscale.com/hostname": name, "tailscale.com/proxy-group": group };
    const exposed =
      exposedBy === "type"
        ? loadBalancer(key, { spec, annotations })
        : service(key, { spec, annotations: { ...annotations, "tailscale.com/expose": "true" } });
    const overTcp = ports.filter(({ protocol }) => protocol === "TCP");
    return {
      kind: "Service",
      objects: [...slices, exposed],
      urls: overTcp.map(({ port }) => `http://${name}.${dnsSuffix}:${port}`),
    };
  }

  const typed = {
    ClusterIP: spec,
    headless: { ...spec, clusterIP: "None" },
    ExternalName: { type: "ExternalName", externalName: `origin.${namespace}.svc.cluster.local`, ports },
  }[route.backendType];
  const reference = route.refersToNothing
    ? { number: 9, name: "none" }
    : { number: ports[0].port, name: ports[0].name };
  const to = { service: { name, port: { [route.refersBy]: reference[route.refersBy] } } };
  const { sample = "/", ...path } = route.path ?? {};
  const rules = [
    { host: route.host === "own" ? name : route.host, http: { paths: [{ ...path, backend: to }] } },
  ];
  const routed = route.path ? { defaultBackend: undefined, rules } : { defaultBackend: to };
  return {
    kind: "Ingress",
    objects: [...slices, service(key, { spec: typed }), ingress(key, { host: name, group, spec: routed })],
    urls: [`https://${name}.${dnsSuffix}${sample}`],
  };
}
