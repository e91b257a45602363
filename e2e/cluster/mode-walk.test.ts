import { connectors } from "@taildeck/reconcile/internal/crds/connector";
import { resources } from "@taildeck/reconcile/kubernetes";
import { range } from "es-toolkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { connector, ingress, proxyClass, service, workload } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const seed = Number(process.env.SEED ?? 7);
const cluster = await useCluster({ operator: { PROXY_DEFAULT_CLASS: "measured" } });
const { ledger, readyGroup } = observe(cluster);
const { services, ingresses, configMaps, secrets } = resources;
const { tailnet: staging } = await cluster.addTailnet("staging");
await cluster.create(proxyClass("measured", { metrics: { enable: true } }));
await Promise.all([
  readyGroup("in-a", { replicas: 1 }),
  readyGroup("in-b", { replicas: 1 }),
  readyGroup("in-far", { replicas: 1, tailnet: "staging" }),
  readyGroup("out-a", { replicas: 1, type: "egress" }),
  readyGroup("out-b", { replicas: 1, type: "egress" }),
]);

const annotated = (values) => ({
  metadata: {
    annotations: Object.fromEntries(
      ["expose", "proxy-group", "tailnet-ip", "hostname"].map((key) => [
        `tailscale.com/${key}`,
        values[key] ?? null,
      ]),
    ),
  },
});
const ingressGroups = ["in-a", "in-b", "in-far", "nowhere"];
const target = { "tailnet-ip": "100.64.0.1" };

// The last of each list is the mode that asks for nothing.
const kinds = {
  service: {
    resource: services,
    make: (name) => [workload(`walk/${name}`), service(`walk/${name}`)],
    modes: [
      { expose: "true" },
      { expose: "true", hostname: "-" },
      ...ingressGroups.map((group) => ({ expose: "true", "proxy-group": group })),
      { expose: "true", "proxy-group": "in-a", hostname: "contested" },
      target,
      ...["out-a", "out-b"].map((group) => ({ ...target, "proxy-group": group })),
      {},
    ].map(annotated),
  },
  alias: {
    resource: services,
    make: (name) => [
      service(`walk/${name}`, {
        spec: { type: "ExternalName", externalName: "example.org", selector: undefined },
      }),
    ],
    modes: [
      { expose: "true" },
      target,
      ...["out-a", "out-b", "in-a"].map((group) => ({ ...target, "proxy-group": group })),
      {},
    ].map(annotated),
  },
  ingress: {
    resource: ingresses,
    make: (name) => [
      service(`walk/${name}`),
      ingress(`walk/${name}`, { spec: { ingressClassName: "nginx" } }),
    ],
    modes: [
      ...[undefined, ...ingressGroups].map((group) => ({
        ...annotated({ "proxy-group": group }),
        spec: { ingressClassName: "tailscale", tls: null },
      })),
      {
        ...annotated({ "proxy-group": "in-b" }),
        spec: { ingressClassName: "tailscale", tls: [{ hosts: ["contested"] }] },
      },
      { spec: { ingressClassName: "nginx" } },
    ],
  },
  connector: {
    resource: connectors,
    make: (name) => [connector(name, { exitNode: true, proxyClass: "measured" })],
    modes: [0, 1, 2].map((replicas) => ({ spec: { replicas } })),
  },
};

/** Everything that the operator can make, and what the groups are told to serve. */
async function inventory() {
  const made = [
    resources.statefulSets,
    services,
    secrets,
    resources.roles,
    resources.roleBindings,
    resources.pods,
    resources.endpointSlices,
  ];
  const objects = (await Promise.all(made.map((kind) => cluster.list(kind, "tailscale")))).flat();
  const files = [
    ...(await cluster.list(configMaps, "tailscale")).map(({ binaryData }) => binaryData),
    ...objects.filter(({ metadata }) => metadata.name.endsWith("-config")).map(({ data }) => data),
  ];
  return {
    objects: objects.map(({ kind, metadata }) => `${kind} ${metadata.name}`).sort(),
    entries: files.flatMap((file) =>
      Object.values(file ?? {}).flatMap((text) => atob(text).match(/svc:[\w-]+|walk-[\w-]+/g) ?? []),
    ),
    ledger: Object.keys(await ledger()).sort(),
    tailnets: [cluster.tailnet, staging].map(({ devices, services }) => [
      [...devices.keys()],
      [...services.keys()],
    ]),
  };
}

test(`objects that wander between modes leave nothing behind (SEED=${seed})`, async () => {
  await cluster.quiet();
  const before = await inventory();
  const walkers = Object.entries(kinds).flatMap(([kindName, kind]) =>
    range(kindName === "connector" ? 1 : 4).map((index) => {
      const name = `${kindName}-${index}`;
      return {
        ...kind,
        name,
        key: kindName === "connector" ? name : `walk/${name}`,
        isDeleted: index % 2 === 0,
      };
    }),
  );
  for (const { make, name } of walkers) await cluster.create(...make(name));

  // Some rounds settle, and others are overtaken by the next.
  const round = fc.record({
    settles: fc.boolean(),
    picks: fc.tuple(...walkers.map(({ modes }) => fc.constantFrom(...modes))),
  });
  const visited = new Set();
  for (const { settles, picks } of await fc.sample(fc.noBias(round), { seed, numRuns: 10 })) {
    await Promise.all(walkers.map(({ resource, key }, index) => cluster.patch(resource, key, picks[index])));
    if (settles) await cluster.quiet(1_000);
    for (const name of (await inventory()).objects) visited.add(name);
  }
  expect(visited.size - before.objects.length, "objects made along the way").toBeGreaterThan(30);

  for (const { resource, key, modes, isDeleted } of walkers)
    await (isDeleted ? cluster.delete(resource, key) : cluster.patch(resource, key, modes.at(-1)));
  await eventually(async () => expect(await inventory()).toEqual(before));
  for (const { resource, key, isDeleted } of walkers) {
    if (isDeleted) await cluster.gone(resource, key);
    else
      await eventually(async () => {
        const { metadata, spec, status } = await cluster.get(resource, key);
        expect([metadata.finalizers, status, spec.externalName?.includes(".svc.") ?? false]).toEqual([
          undefined,
          { loadBalancer: {} },
          false,
        ]);
      });
  }
});
