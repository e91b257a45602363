// The Service shop/db, whose port 80 the group "egress" forwards to 100.64.0.9.
import { parseKey } from "../../../kubernetes/objects.ts";

export function userService({
  key = "shop/db",
  annotations,
  type = "ExternalName",
  ports = [{ port: 80 }],
} = {}) {
  return {
    metadata: {
      ...parseKey(key),
      annotations: {
        "tailscale.com/proxy-group": "egress",
        "tailscale.com/tailnet-ip": "100.64.0.9",
        ...annotations,
      },
    },
    spec: { type, ports, externalName: "ts-db.tailscale.svc.cluster.local" },
  };
}

export function backingOf({
  key = "shop/db",
  name = "ts-db",
  group = "egress",
  created = "2026",
  annotations,
  clusterIPs = ["10.96.0.1"],
  ports = [{ name: "tailscale-unnamed", protocol: "TCP", port: 80, targetPort: 10_001 }],
} = {}) {
  const user = parseKey(key);
  const labels = {
    "tailscale.com/managed": "true",
    "tailscale.com/parent-resource": user.name,
    "tailscale.com/parent-resource-ns": user.namespace,
    "tailscale.com/parent-resource-type": "svc",
    "tailscale.com/proxy-group": group,
    "tailscale.com/svc-type": "egress",
  };
  const health = { name: "tailscale-health-check", protocol: "TCP", port: 9002, targetPort: 9002 };
  return {
    metadata: { namespace: "tailscale", name, creationTimestamp: created, labels, annotations },
    spec: { clusterIPs, ports: [...ports, health] },
  };
}

export function entryOf(tailnetTarget = { ip: "100.64.0.9", fqdn: "" }) {
  return {
    key: "shop-db",
    healthCheckEndpoint: "http://ts-db.tailscale.svc.cluster.local:9002/healthz",
    tailnetTarget,
    ports: [{ protocol: "TCP", matchPort: 10_001, targetPort: 80 }],
  };
}

/** A replica that is up, and has applied `entry`. */
export function replicaOf(
  ordinal,
  { key, tailnetTarget, ports } = entryOf(),
  tailnetTargetIPs = ["100.64.0.9"],
) {
  const [podIPv4, podIPv6] = [`10.1.0.${ordinal}`, `fd00::${ordinal}`];
  return {
    ordinal,
    pod: {
      metadata: { uid: `uid-${ordinal}` },
      spec: {},
      status: { conditions: [{ type: "Ready", status: "True" }], podIPs: [{ ip: podIPv4 }, { ip: podIPv6 }] },
    },
    state: { egress: { podIPv4, podIPv6, services: { [key]: { tailnetTarget, ports, tailnetTargetIPs } } } },
  };
}
