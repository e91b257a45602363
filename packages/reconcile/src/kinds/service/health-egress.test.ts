import { expect, test } from "vitest";
import { planSlices } from "../../exposure/egress/slices.ts";
import { backingOf, entryOf, userService } from "../../exposure/egress/testing/fixtures.ts";
import { officialReport } from "../testing/changes.ts";
import { assessAsHaEgress, inContainerState, now, unreadable, world } from "../testing/world.ts";

const name = "db.tail1.ts.net";
const applied = (replica) => replica.state.egress.services["shop-db"];

function egressWorld() {
  const w = world();
  const entry = entryOf({ ip: "", fqdn: name });
  w.group.metadata.name = "egress";
  w.group.spec.type = "egress";
  w.devices.push({ nodeId: "db", name, addresses: ["100.64.9.9"], tags: [], connectedToControl: true });
  for (const { state } of w.replicas) {
    const services = { "shop-db": { ...entry, tailnetTargetIPs: ["100.64.9.9"] } };
    state.egress = { podIPv4: state.applied.podIPv4, services };
  }
  const backing = backingOf();
  const annotations = { "tailscale.com/tailnet-ip": undefined, "tailscale.com/tailnet-fqdn": name };
  const slices = planSlices({ backing, entry, current: [], replicasOf: () => w.replicas });
  return { ...w, service: userService({ annotations }), backing, entry, slices };
}

const lookupFails = (...replicas) => {
  for (const replica of replicas) applied(replica).tailnetTargetIPs = null;
};
const unprovisioned = (w) => Object.assign(w, { backing: undefined, entry: undefined, slices: [] });

function moveOntoGroup(w) {
  w.devices.pop();
  w.services.push({ name: "svc:db", addrs: ["100.100.9.9"] });
}

function retarget(w) {
  w.service.metadata.annotations["tailscale.com/tailnet-fqdn"] = "edge-0.tail1.ts.net";
  w.entry = entryOf({ ip: "", fqdn: "edge-0.tail1.ts.net" });
}

test.for([
  ["all is well", () => {}, "Healthy/Healthy", true, true],
  [
    "just created",
    (w) => Object.assign(unprovisioned(w), { changedAt: now }),
    "Progressing/WaitingForOperator service",
    false,
    false,
  ],
  ["never taken up", unprovisioned, "Down/OperatorNotResponding service", false, false],
  [
    "the group is out of ports",
    (w) => {
      const condition = {
        type: "TailscaleEgressSvcConfigured",
        status: "False",
        message: "unable to allocate",
      };
      officialReport(unprovisioned(w).service, condition);
    },
    "Down/ProvisioningFailed service",
    false,
    false,
  ],
  [
    "externalName was reset",
    (w) => Object.assign(w.service.spec, { externalName: "x" }),
    "Down/OperatorNotResponding service",
    false,
    false,
  ],
  [
    "a new port is not in the entry",
    (w) => w.service.spec.ports.push({ port: 81 }),
    "Degraded/OperatorNotResponding service",
    true,
    false,
  ],
  [
    "an invalid edit",
    (w) => Object.assign(w.service.spec, { ports: [] }),
    "Degraded/InvalidService service",
    true,
    false,
  ],
  [
    "no group",
    (w) => Object.assign(unprovisioned(w), { group: undefined }),
    "Down/ProxyGroupNotFound egress",
    false,
    false,
  ],
  [
    "an ingress group",
    (w) => Object.assign(unprovisioned(w).group.spec, { type: "ingress" }),
    "Down/ProxyGroupWrongType egress",
    false,
    false,
  ],
  [
    "the slices are gone",
    (w) => Object.assign(w, { slices: [] }),
    "Down/OperatorNotResponding edge-0 edge-1",
    false,
    true,
  ],
  [
    "a replica crashes",
    (w) =>
      inContainerState(
        w.replicas[1],
        { waiting: { reason: "CrashLoopBackOff" } },
        { terminated: { exitCode: 1 } },
      ),
    "Degraded/ReplicaCrashing edge-1",
    true,
    true,
  ],
  [
    "a replica lacks the rules",
    (w) => delete w.replicas[1].state.egress,
    "Degraded/RouteNotApplied edge-1",
    true,
    false,
  ],
  [
    "a new target is on its way",
    (w) => retarget(Object.assign(w, { changedAt: now })),
    "Progressing/RouteNotApplied edge-0 edge-1",
    true,
    false,
  ],
  ["a new target never arrives", retarget, "Degraded/RouteNotApplied edge-0 edge-1", true, false],
  ["the target has become a Tailscale Service", moveOntoGroup, "Down/TargetMoved edge-0 edge-1", false, true],
  [
    "one replica has followed it there",
    (w) => {
      moveOntoGroup(w);
      applied(w.replicas[0]).tailnetTargetIPs = ["100.100.9.9"];
    },
    "Degraded/TargetMoved edge-1",
    true,
    true,
  ],
  [
    "the replicas have an address that the last reading lacks",
    (w) => {
      for (const replica of w.replicas) applied(replica).tailnetTargetIPs = ["100.100.9.9"];
      Object.assign(w, { changedAt: now, readAt: now - 1 });
    },
    "Progressing/AwaitingTailnet edge-0 edge-1",
    null,
    true,
  ],
  [
    "one replica cannot resolve the name",
    (w) => lookupFails(w.replicas[0]),
    "Degraded/TargetNotResolved edge-0",
    true,
    true,
  ],
  [
    "none can, though the slices list them",
    (w) => lookupFails(...w.replicas),
    "Down/TargetNotResolved target",
    false,
    true,
  ],
  [
    "the target is offline",
    (w) => Object.assign(w.devices.at(-1), { connectedToControl: false }),
    "Down/TargetOffline target",
    false,
    true,
  ],
  [
    "the tailnet cannot be read",
    (w) => Object.assign(w.gaps, { devices: unreadable }),
    "Unknown/TailnetUnreachable edge-0 edge-1 tailnet target",
    null,
    true,
  ],
])("%s", ([, change, summary, serving, isApplied]) => {
  const w = egressWorld();
  change(w);
  expect(assessAsHaEgress(w)).toMatchObject({ summary, serving, applied: isApplied });
});

test.for([
  ["lists the name", () => {}, "the tailnet policy hides it"],
  ["does not", (w) => w.devices.pop(), "the tailnet lists nothing of that name"],
  ["cannot be read", (w) => Object.assign(w.gaps, { devices: unreadable }), `no address for ${name}.`],
])("a name does not resolve, and the tailnet %s", ([, change, text]) => {
  const w = egressWorld();
  lookupFails(...w.replicas);
  change(w);
  expect(assessAsHaEgress(w).message).toContain(text);
});

test.for([
  ["the port that the group has allotted", { port: 10_000, endPort: 11_000 }, []],
  ["only the port that clients connect to", { port: 80 }, ["BlockedByNetworkPolicy"]],
])("a NetworkPolicy on the group admits %s", ([, port, reasons]) => {
  const spec = { policyTypes: ["Ingress"], ingress: [{ ports: [port] }] };
  const networkPolicies = [{ metadata: { namespace: "tailscale", name: "in" }, spec }];
  const { warnings } = assessAsHaEgress({ ...egressWorld(), networkPolicies });
  expect(warnings.map(({ reason }) => reason)).toEqual(reasons);
});
