// The life of each kind. A new kind needs only its lines here: its schedules follow from what the operator is seen to do.
import {
  apiServerGroup,
  connector,
  egressService,
  haService,
  ingress,
  loadBalancer,
  peerRelay,
  proxyClass,
  proxyGroup,
  proxyGroupPolicy,
  recorder,
  service,
  tailnet,
  workload,
} from "../../support/builders.ts";
import { loginUrl, type Scenario } from "./scenario.ts";

const web = "shop/web";
const db = "shop/db";
const svc = "svc:shop-web";

const annotate = (annotations: Record<string, string | null>) => ({ metadata: { annotations } });
const onGroup = (name: string | null) => annotate({ "tailscale.com/proxy-group": name });
const group = (name: string, type: "ingress" | "egress" = "ingress") =>
  proxyGroup(name, { type, replicas: 1 });
const labelled = (name: string, tier: string) =>
  proxyClass(name, { statefulSet: { pod: { labels: { tier } } } });
const target = { "tailscale.com/tailnet-ip": "100.64.0.9" };
const nothing = { tailnet: [] };

const dnsConfig = (name: string) => ({
  apiVersion: "tailscale.com/v1alpha1",
  kind: "DNSConfig",
  metadata: { name },
  spec: { nameserver: {} },
});

/** As another cluster's operator publishes it. */
const publishedBy = (operatorID: string, name: string) => ({
  name,
  comment: "This Tailscale Service is managed by the Tailscale Kubernetes Operator, do not modify",
  tags: ["tag:k8s"],
  annotations: { "tailscale.com/owner-references": JSON.stringify({ ownerRefs: [{ operatorID }] }) },
});

const oneGroup = { create: [group("edge"), workload(web)], tailnet: ["edge-0"] };
const twoGroups = { create: [group("edge"), group("next"), workload(web)], tailnet: ["edge-0", "next-0"] };

export const scenarios: Record<string, Scenario> = {
  "ingress-service": {
    given: oneGroup,
    steps: {
      create: { create: [loadBalancer(web)], tailnet: ["shop-web"] },
      change: {
        patch: { "Service shop/web": annotate({ "tailscale.com/hostname": "store" }) },
        tailnet: ["store"],
      },
      move: { patch: { "Service shop/web": onGroup("edge") }, tailnet: ["svc:store"] },
      "move-back": { patch: { "Service shop/web": onGroup(null) }, tailnet: ["store"] },
      delete: nothing,
    },
  },

  "egress-service": {
    given: { create: [group("out", "egress")], tailnet: ["out-0"] },
    steps: {
      create: { create: [egressService(db, target)], tailnet: ["shop-db"] },
      change: {
        patch: { "Service shop/db": annotate({ "tailscale.com/tailnet-ip": "100.64.0.10" }) },
        tailnet: ["shop-db"],
        interrupts: ["Pod ts-db-0"],
      },
      move: { patch: { "Service shop/db": onGroup("out") }, tailnet: [] },
      "move-back": { patch: { "Service shop/db": onGroup(null) }, tailnet: ["shop-db"] },
      delete: nothing,
    },
  },

  "ha-service": {
    // The bystander is what an operator that believes a wrong list would delete.
    given: {
      create: [...twoGroups.create, workload("shop/cart"), haService("shop/cart", "edge")],
      tailnet: [...twoGroups.tailnet, "svc:shop-cart"],
    },
    steps: {
      create: { create: [haService(web, "edge")], tailnet: [svc] },
      change: {
        patch: { "Service shop/web": annotate({ "tailscale.com/tags": "tag:web" }) },
        tailnet: [svc],
      },
      rename: {
        patch: { "Service shop/web": annotate({ "tailscale.com/hostname": "store" }) },
        tailnet: ["svc:store"],
      },
      move: { patch: { "Service shop/web": onGroup("next") }, tailnet: ["svc:store"] },
      delete: nothing,
    },
  },

  "api-server-proxy": {
    steps: {
      create: { create: [apiServerGroup("kube")], tailnet: ["kube-0", "svc:kube"] },
      rename: {
        patch: { "ProxyGroup kube": { spec: { kubeAPIServer: { hostname: "prod" } } } },
        tailnet: ["kube-0", "svc:prod"],
      },
      delete: nothing,
    },
  },

  "shared-service": {
    given: {
      ...oneGroup,
      tailscaleServices: [publishedBy("nOther", svc)],
      tailnet: ["edge-0", svc],
    },
    steps: { create: { create: [haService(web, "edge")], tailnet: [] }, delete: nothing },
  },

  // An admin has made it their own by the time that its Service is deleted.
  "disowned-service": {
    given: { ...oneGroup, tailscaleServices: [{ name: svc }], tailnet: ["edge-0", svc] },
    steps: {
      create: {
        tailscaleServices: [publishedBy("nOther", svc)],
        create: [haService(web, "edge")],
        tailnet: [],
      },
      delete: { tailscaleServices: [{ name: svc }], tailnet: [] },
    },
  },

  ingress: {
    given: { ...oneGroup, create: [...oneGroup.create, service(web), service("shop/cart")] },
    steps: {
      create: { create: [ingress(web, { host: "store" })], tailnet: ["store"] },
      change: {
        patch: { "Ingress shop/web": { spec: { defaultBackend: { service: { name: "cart" } } } } },
        tailnet: ["store"],
      },
      move: { patch: { "Ingress shop/web": onGroup("edge") }, tailnet: ["svc:store"] },
      "move-back": { patch: { "Ingress shop/web": onGroup(null) }, tailnet: ["store"] },
      delete: nothing,
    },
  },

  "ha-ingress": {
    given: { ...twoGroups, create: [...twoGroups.create, service(web)] },
    steps: {
      create: { create: [ingress(web, { host: "store", group: "edge" })], tailnet: ["svc:store"] },
      change: {
        patch: { "Ingress shop/web": { spec: { tls: [{ hosts: ["outlet"] }] } } },
        tailnet: ["svc:outlet"],
      },
      move: { patch: { "Ingress shop/web": onGroup("next") }, tailnet: ["svc:outlet"] },
      delete: nothing,
    },
  },

  "ha-egress": {
    given: { create: [group("out", "egress"), group("next", "egress")], tailnet: ["out-0", "next-0"] },
    steps: {
      create: { create: [egressService(db, { ...target, "tailscale.com/proxy-group": "out" })], tailnet: [] },
      change: {
        patch: { "Service shop/db": { spec: { ports: [{ name: "sql", port: 5432 }] } } },
        tailnet: [],
      },
      move: { patch: { "Service shop/db": onGroup("next") }, tailnet: [] },
      delete: nothing,
    },
  },

  "proxy-group": {
    given: { create: [labelled("gold", "gold")], tailnet: [] },
    steps: {
      create: { create: [proxyGroup("edge")], tailnet: ["edge-0", "edge-1"] },
      // Every Pod mounts every replica's config, so scaling changes the template.
      change: {
        patch: { "ProxyGroup edge": { spec: { replicas: 1 } } },
        tailnet: ["edge-0"],
        interrupts: ["Pod edge-0"],
      },
      move: {
        patch: { "ProxyGroup edge": { spec: { proxyClass: "gold" } } },
        tailnet: ["edge-0"],
        interrupts: ["Pod edge-0"],
      },
      delete: nothing,
    },
  },

  // As Argo CD deletes: the garbage collector takes the group's Secrets while the operator still needs them.
  "pruned-group": {
    given: { create: [workload(web)], tailnet: [] },
    steps: {
      create: { create: [group("edge"), haService(web, "edge")], tailnet: ["edge-0", svc] },
      delete: { propagation: "Foreground", tailnet: [] },
    },
  },

  connector: {
    given: { create: [proxyClass("watched", { metrics: { enable: true } })], tailnet: [] },
    steps: {
      create: {
        create: [connector("exit", { exitNode: true, hostnamePrefix: "exit", replicas: 2 })],
        tailnet: ["exit-0", "exit-1"],
      },
      change: {
        patch: {
          "Connector exit": { spec: { replicas: 1, subnetRouter: { advertiseRoutes: ["10.0.0.0/24"] } } },
        },
        tailnet: ["exit-0"],
        interrupts: ["Pod ts-exit-0"],
      },
      move: {
        patch: { "Connector exit": { spec: { proxyClass: "watched" } } },
        tailnet: ["exit-0"],
        interrupts: ["Pod ts-exit-0"],
      },
      delete: nothing,
    },
  },

  // Deleted as Argo CD does, since its Secrets have an owner.
  recorder: {
    steps: {
      create: { create: [recorder("audit")], tailnet: ["audit-0"] },
      delete: { propagation: "Foreground", tailnet: [] },
    },
  },

  "peer-relay": {
    steps: {
      create: { create: [peerRelay("east")], tailnet: ["east-0"] },
      delete: nothing,
    },
  },

  "dns-config": {
    given: { create: [group("out", "egress")], tailnet: ["out-0"] },
    steps: {
      create: {
        create: [
          dnsConfig("ts-dns"),
          egressService(db, { "tailscale.com/tailnet-fqdn": "db.elsewhere.ts.net" }),
        ],
        tailnet: ["shop-db"],
      },
      change: {
        patch: { "DNSConfig ts-dns": { spec: { nameserver: { replicas: 2 } } } },
        tailnet: ["shop-db"],
      },
      move: { create: [dnsConfig("successor")], delete: ["DNSConfig ts-dns"], tailnet: ["shop-db"] },
      delete: nothing,
    },
  },

  "proxy-group-policy": {
    // The bystander is what an operator that believes a wrong list would lift.
    given: { create: [proxyGroupPolicy("bank/groups", {})], tailnet: [] },
    steps: {
      create: { create: [proxyGroupPolicy("shop/groups", { ingress: ["edge"] })], tailnet: [] },
      move: {
        create: [proxyGroupPolicy("shop/successor", { egress: ["out"] })],
        delete: ["ProxyGroupPolicy shop/groups"],
        tailnet: [],
      },
      delete: nothing,
    },
  },

  "proxy-class": {
    steps: {
      create: {
        create: [
          labelled("gold", "gold"),
          loadBalancer(web, { annotations: { "tailscale.com/proxy-class": "gold" } }),
        ],
        tailnet: ["shop-web"],
      },
      change: {
        patch: { "ProxyClass gold": { spec: { metrics: { enable: true } } } },
        tailnet: ["shop-web"],
        interrupts: ["Pod ts-web-0"],
      },
      move: {
        create: [labelled("silver", "silver")],
        patch: { "Service shop/web": annotate({ "tailscale.com/proxy-class": "silver" }) },
        tailnet: ["shop-web"],
        interrupts: ["Pod ts-web-0"],
      },
      delete: nothing,
    },
  },

  tailnet: {
    given: oneGroup,
    steps: {
      create: {
        create: [
          tailnet("other", loginUrl),
          proxyGroup("far", { replicas: 1, tailnet: "other" }),
          haService(web, "far"),
        ],
        tailnet: ["far-0@other", `${svc}@other`],
      },
      change: {
        patch: { "Tailnet other": { spec: { credentials: { secretName: "other-rotated" } } } },
        tailnet: ["far-0@other", `${svc}@other`],
      },
      move: { patch: { "Service shop/web": onGroup("edge") }, tailnet: ["far-0@other", svc] },
      delete: nothing,
    },
  },
};
