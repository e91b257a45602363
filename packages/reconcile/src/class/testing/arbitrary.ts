import { mapValues, uniqBy } from "es-toolkit";
import * as fc from "fast-check";
import { type FieldSchema, toFieldSchema } from "../../crds/json-schema.ts";
import { type ProxyClassSpec, proxyClassSpec } from "../../crds/proxy-class.ts";

// Values come from small pools, so that two random classes often agree on a field.

const oneOf = fc.constantFrom;

function someOf(values: Record<string, fc.Arbitrary<unknown>>) {
  return fc.record(values, { requiredKeys: [], noNullPrototype: true });
}

const word = oneOf("a", "b", "");
const labels = someOf({ team: word, "example.com/tier": word, app: word, "tailscale.com/managed": word });
const selector = someOf({ "kubernetes.io/os": oneOf("linux", "") });
const expressions = fc.array(
  oneOf({ key: "zone", operator: "In", values: ["a"] }, { key: "zone", operator: "Exists" }),
  { maxLength: 2 },
);
const profile = oneOf({ type: "RuntimeDefault" }, { type: "Localhost", localhostProfile: "a" });

/** By `parent.field` or by `field`: those that Kubernetes holds to more than their type. */
const pools: Record<string, fc.Arbitrary<unknown>> = {
  labels,
  annotations: someOf({
    note: oneOf("", "on", "two\nlines"),
    "tailscale.com/operator-last-set-cluster-ip": word,
    "tailscale.com/operator-last-version": word,
    "taildeck/proxy-class-keys": word,
  }),
  nodeSelector: selector,
  selector,
  matchLabels: selector,
  matchExpressions: expressions,
  matchFields: oneOf([], [{ key: "metadata.name", operator: "In", values: ["a"] }]),
  matchLabelKeys: oneOf([], ["same"]),
  mismatchLabelKeys: oneOf([], ["other"]),
  topologyKey: oneOf("kubernetes.io/hostname", "topology.kubernetes.io/zone"),
  tolerations: fc.array(
    oneOf(
      { operator: "Exists" },
      { key: "a", value: "" },
      { key: "a", operator: "Equal", value: "b", effect: "NoExecute", tolerationSeconds: 0 },
    ),
    { maxLength: 2 },
  ),
  appArmorProfile: profile,
  seccompProfile: profile,
  sysctls: oneOf([], [{ name: "net.ipv4.tcp_syncookies", value: "1" }]),
  seLinuxChangePolicy: oneOf("Recursive"),
  procMount: oneOf("Default"),
  hostProcess: oneOf(false),
  runAsUser: oneOf(0, 1000),
  nameservers: oneOf(["192.0.2.1"], ["192.0.2.1", "192.0.2.2"]),
  "options.value": word,
  priorityClassName: oneOf("", "system-cluster-critical"),
  image: oneOf("", "tailscale/tailscale", "tailscale/tailscale:latest", "example.com/tailscale:v1"),
  "env.name": oneOf("GREETING", "TS_LOCAL_ADDR_PORT"),
  "env.value": oneOf("", "true", "0755"),
  requests: someOf({
    cpu: oneOf(1, "1", "1000m", "0.1", "100m", "1e-1"),
    memory: oneOf("1Gi", "1024Mi", 1073741824, "1e3", "1k", 1000),
  }),
  limits: someOf({ cpu: oneOf(2, "2000m", "1.5", "1500m"), memory: oneOf("2Gi", "2048Mi", "1.5Gi") }),
  claims: oneOf([], [{ name: "a", request: "b" }]),
  ports: oneOf([{ port: 30000 }], [{ port: 30000, endPort: 30010 }]),
  // True is valid only where the ServiceMonitor CRD is installed.
  "serviceMonitor.enable": oneOf(false),
};

// Each takes an object whose fields are right one by one, and makes them right together.
const repairs: Record<string, (value) => void> = {
  securityContext(context) {
    if (context.privileged) delete context.allowPrivilegeEscalation;
  },
  options(option) {
    option.name ??= "ndots";
  },
  tailscaleInitContainer(container) {
    delete container.debug;
  },
  pod(pod) {
    if (pod.dnsPolicy === "None") pod.dnsConfig = { nameservers: ["192.0.2.1"], ...pod.dnsConfig };
    if (!pod.topologySpreadConstraints) return;
    pod.topologySpreadConstraints = uniqBy(pod.topologySpreadConstraints, ({ topologyKey }) => topologyKey);
    for (const constraint of pod.topologySpreadConstraints) {
      if (constraint.minDomains) constraint.whenUnsatisfiable = "DoNotSchedule";
    }
  },
};

function fromSchema(schema: FieldSchema, name: string, parent: string): fc.Arbitrary<unknown> {
  const pool = pools[`${parent}.${name}`] ?? pools[name];
  if (pool) return pool;
  if (schema.items) {
    const minLength = name === "nodeSelectorTerms" ? 1 : 0;
    return fc.array(fromSchema(schema.items, name, parent), { minLength, maxLength: 2 });
  }
  if (schema.properties) {
    const fields = mapValues(schema.properties, (field, key) => fromSchema(field, key, name));
    return fc
      .record(fields, { requiredKeys: schema.required ?? [], noNullPrototype: true })
      .map((generated) => {
        const object = structuredClone(generated);
        if (object.matchLabelKeys || object.mismatchLabelKeys) object.labelSelector ??= {};
        repairs[name]?.(object);
        return object;
      });
  }
  if (schema.type === "boolean") return fc.boolean();
  return schema.type === "integer" ? oneOf(1, 2) : oneOf(...(schema.enum ?? schema.choices ?? ["a", "b"]));
}

/**
 * Valid specs, whose StatefulSets the API server accepts. Between them they set every field but the init
 * container's `debug`, which is never valid.
 */
export const arbitrarySpec = fromSchema(
  toFieldSchema(proxyClassSpec),
  "spec",
  "",
) as fc.Arbitrary<ProxyClassSpec>;

export function arbitraryProxyClass(name = "random") {
  return arbitrarySpec.map((spec) => ({
    apiVersion: "tailscale.com/v1alpha1",
    kind: "ProxyClass",
    metadata: { name },
    spec,
  }));
}
