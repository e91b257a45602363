import {
  annotate,
  both,
  inPublished,
  justNow,
  noFinalizer,
  officialReport,
  recent,
  report,
  set,
  shared,
} from "./changes.ts";
import { longAgo, notReady, ownedBy, unpublish, unreadable } from "./world.ts";

/** Faults of an HA Service, its group and its Tailscale Service. */
export const serviceFaults = [
  [
    "a new Pod that has logged in before it is reported ready",
    both(
      (w) => notReady(w.replicas[1]),
      (w) =>
        Object.assign(w.replicas[1].pod.metadata, { creationTimestamp: new Date(justNow).toISOString() }),
    ),
    "Progressing/ReplicaStarting edge-1",
    true,
    "starting",
  ],
  [
    "a group on its way out",
    (w) => Object.assign(w.group.metadata, { deletionTimestamp: longAgo }),
    "Degraded/ProxyGroupNotFound edge",
    true,
    "being deleted",
  ],
  ["no group", set({ group: undefined }), "Down/ProxyGroupNotFound edge", false, '"edge"'],
  [
    "an egress group",
    both(unpublish, (w) => Object.assign(w.group.spec, { type: "egress" })),
    "Down/ProxyGroupWrongType edge",
    false,
    "egress",
  ],
  [
    "an unusable Tailnet",
    (w) => Object.assign(w.group.spec, { tailnet: "gone" }),
    "Degraded/TailnetUnusable tailnet",
    true,
    "keeps running",
  ],
  [
    "a group without its class",
    both(unpublish, set({ statefulSet: undefined, className: "fast" })),
    "Down/ProxyClassNotFound edge",
    false,
    '"fast"',
  ],
  [
    "a group that is never created",
    both(unpublish, set({ statefulSet: undefined })),
    "Down/OperatorNotResponding edge",
    false,
    "create the proxies",
  ],
  [
    "a group that gets no auth key",
    both(unpublish, set({ statefulSet: undefined }), (w) =>
      report(w.group, {
        type: "ProxyGroupReady",
        reason: "ProxyGroupCreationFailed",
        observedGeneration: 1,
        message: "refused tskey-auth-abc",
      }),
    ),
    "Down/ProvisioningFailed edge",
    false,
    "refused [redacted]",
  ],
  [
    "a group of too many replicas",
    both(unpublish, set({ statefulSet: undefined }), (w) => Object.assign(w.group.spec, { replicas: 101 })),
    "Down/ProxyGroupInvalid edge",
    false,
    "101",
  ],

  [
    "an invalid new Service",
    both(unpublish, (w) => annotate(w, "tags", "k8s")),
    "Down/InvalidService service",
    false,
    "must start with 'tag:'",
  ],
  [
    "an invalid edit",
    (w) => annotate(w, "hostname", "a_b"),
    "Degraded/InvalidService service",
    true,
    "keeps running",
  ],
  [
    "a duplicate next door",
    both(unpublish, set({ rival: { kind: "Service", namespace: "shop", name: "old", isOwner: true } })),
    "Down/DuplicateHostname service",
    false,
    "The Service old",
  ],
  [
    "a duplicate elsewhere",
    set({ rival: { kind: "Service", namespace: "bank", name: "old", isOwner: false } }),
    "Degraded/DuplicateHostname service",
    true,
    "A Service in another namespace also",
  ],
  [
    "a Service just made",
    both(unpublish, noFinalizer, recent),
    "Progressing/WaitingForOperator service",
    false,
    "take up",
  ],
  [
    "a Service that nobody takes up",
    both(unpublish, noFinalizer),
    "Down/OperatorNotResponding service",
    false,
    "take up",
  ],

  [
    "a name made by hand",
    both(unpublish, noFinalizer, set({ services: [{ name: "svc:shop-web" }] })),
    "Down/NameTaken tailscaleService",
    false,
    "no Kubernetes operator",
  ],
  [
    "a name that an API server proxy has",
    both(
      unpublish,
      set({
        services: [
          {
            name: "svc:shop-web",
            annotations: ownedBy({ operatorID: "them", resource: { kind: "ProxyGroup" } }),
          },
        ],
      }),
    ),
    "Down/NameTaken tailscaleService",
    false,
    "API server proxy",
  ],
  [
    "a name that only the operator can see to be taken",
    both(unpublish, noFinalizer, set({ gaps: { services: unreadable } }), (w) =>
      officialReport(w.service, {
        type: "TailscaleIngressSvcValid",
        message: "error ensuring ownership of Tailscale Service shop-web: no",
      }),
    ),
    "Down/NameTaken tailscaleService",
    false,
    "someone else",
  ],
  [
    "a write that is due",
    both(unpublish, recent),
    "Progressing/Publishing tailscaleService",
    false,
    "about to create",
  ],
  [
    "a write that never came",
    unpublish,
    "Down/ControlRefused tailscaleService",
    false,
    "not managed to create",
  ],
  [
    "a Tailscale Service deleted under us",
    set({ services: [] }),
    "Down/TailscaleServiceDeleted tailscaleService",
    false,
    "svc:shop-web was deleted",
  ],
  [
    "a Tailscale Service at a new address",
    inPublished({ addrs: ["100.100.0.2"] }),
    "Down/OperatorNotResponding tailscaleService",
    false,
    "route",
  ],
  [
    "tags that never changed",
    set({ tags: ["tag:new"] }),
    "Degraded/ControlRefused tailscaleService",
    true,
    "from tag:k8s to tag:new",
  ],
  [
    "a rename under way",
    both(recent, (w) => annotate(w, "hostname", "new")),
    "Progressing/Publishing tailscaleService",
    true,
    "svc:new",
  ],
  [
    "other clusters' tags",
    inPublished({ ...shared, tags: ["tag:eu"] }),
    "Degraded/ClustersDisagree tailscaleService",
    true,
    "tag:eu",
  ],
  [
    "other clusters' ports",
    inPublished({ ...shared, ports: ["tcp:443"] }),
    "Degraded/ClustersDisagree tailscaleService",
    true,
    "tcp:443",
  ],
];
