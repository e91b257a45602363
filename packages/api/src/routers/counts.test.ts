// Counts add up: for any cluster and any role, the overview, the sidebar, the lists and the tailnets agree,
// and what is hidden is said to be. What is expected follows from the drawn cluster, not from the API's own code.
import { statuses } from "@taildeck/reconcile/health";
import { range, sum, sumBy } from "es-toolkit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { offlineApi } from "../testing/offline-api.ts";

const namespaces = ["shop", "bank", "lab"];
const groupNames = ["blue", "green", "grey"];
const plurals = {
  Service: "services",
  Ingress: "ingresses",
  Proxy: "statefulsets",
  ProxyGroup: "proxygroups",
  Connector: "connectors",
  ProxyGroupPolicy: "proxygrouppolicies",
  Tailnet: "tailnets",
};

/** The empty name is the default tailnet's, and no Tailnet is ever called "typo". */
const tailnetInSpec = fc.constantFrom("", "staging", "labs", "typo");

const anyCluster = fc.record({
  tailnets: fc.subarray(["staging", "labs"]),
  groups: fc.uniqueArray(
    fc.record({ name: fc.constantFrom(...groupNames), tailnet: tailnetInSpec, isDeleted: fc.boolean() }),
    { selector: ({ name }) => name },
  ),
  connectors: fc.array(tailnetInSpec, { maxLength: 3 }),
  policies: fc.subarray(namespaces),
  services: fc.array(
    fc.record({
      form: fc.constantFrom("Service", "Ingress", "egress"),
      namespace: fc.constantFrom(...namespaces),
      group: fc.constantFrom(undefined, ...groupNames),
      status: fc.constantFrom(...statuses),
      copies: fc.oneof({ arbitrary: fc.constant(1), weight: 9 }, fc.integer({ min: 2, max: 70 })),
    }),
    { maxLength: 12 },
  ),
});

/** For each resource, whether it may be listed everywhere, or else the namespaces in which it may. */
const anyRole = fc.dictionary(
  fc.constantFrom(...Object.values(plurals)),
  fc.oneof(fc.constant("everywhere"), fc.subarray([...namespaces, "tailscale"])),
  { maxKeys: 20, size: "max" },
);

const shown = (tailnet) => tailnet || "(default)";
const metadata = (name, namespace, more) => ({
  name,
  namespace,
  uid: `${namespace}/${name}`,
  creationTimestamp: "2025-01-01T00:00:00Z",
  ...more,
});

function writeService(caches, { form, namespace, group, name }) {
  const annotations = {
    ...(group && { "tailscale.com/proxy-group": group }),
    ...(form === "Service" && { "tailscale.com/expose": "true" }),
    ...(form === "egress" && { "tailscale.com/ts-tailnet-target-ip": "100.64.0.9" }),
  };
  const specs = {
    Service: { clusterIP: "10.0.0.1" },
    Ingress: { ingressClassName: "tailscale" },
    egress: { type: "ExternalName" },
  };
  const cache = form === "Ingress" ? caches.ingresses : caches.services;
  cache.wrote({ metadata: metadata(name, namespace, { annotations }), spec: specs[form] });
}

function writeProxy(caches, type, { name, namespace }) {
  const labels = {
    "tailscale.com/managed": "true",
    "tailscale.com/parent-resource": name,
    "tailscale.com/parent-resource-ns": namespace ?? "",
    "tailscale.com/parent-resource-type": type,
  };
  const statefulSet = {
    metadata: metadata(type === "proxygroup" ? name : `ts-${name}`, "tailscale", { labels }),
    spec: { replicas: 1, template: { spec: { containers: [{ name: "tailscale", image: "tailscale" }] } } },
  };
  caches.statefulSets.wrote(statefulSet);
  return statefulSet;
}

/** Builds the cluster, deletes some of its groups, and returns every object that is left with the tailnet that it belongs to. */
async function build(cluster) {
  const { caches, observer, diagnose, as } = offlineApi();
  const objects = [];
  const deletions = [];
  for (const name of cluster.tailnets) {
    caches.tailnets.wrote({ metadata: metadata(name), spec: { credentials: { secretName: name } } });
    objects.push({ kind: "Tailnet", name, tailnet: name });
  }
  for (const { name, tailnet, isDeleted } of cluster.groups) {
    const group = { metadata: metadata(name), spec: { type: "ingress", tailnet } };
    caches.proxyGroups.wrote(group);
    const proxy = writeProxy(caches, "proxygroup", { name });
    const row = { kind: "ProxyGroup", name, tailnet: shown(tailnet) };
    if (isDeleted) deletions.push([caches.proxyGroups, group], [caches.statefulSets, proxy]);
    else objects.push(row, { ...row, kind: "Proxy", parent: row });
  }
  for (const [index, tailnet] of cluster.connectors.entries()) {
    caches.connectors.wrote({ metadata: metadata(`office-${index}`), spec: { exitNode: true, tailnet } });
    objects.push({ kind: "Connector", name: `office-${index}`, tailnet: shown(tailnet) });
  }
  for (const namespace of cluster.policies) {
    caches.proxyGroupPolicies.wrote({ metadata: metadata("policy", namespace), spec: {} });
    objects.push({ kind: "ProxyGroupPolicy", namespace, name: "policy" });
  }
  for (const [index, drawn] of cluster.services.entries()) {
    const group = cluster.groups.find(({ name }) => name === drawn.group);
    const tailnet = drawn.group && !group ? "(none)" : shown(group?.tailnet);
    for (const copy of range(drawn.copies)) {
      const kind = drawn.form === "Ingress" ? "Ingress" : "Service";
      const row = { ...drawn, kind, name: `app-${index}-${copy}`, tailnet };
      writeService(caches, row);
      objects.push(row);
      if (drawn.group || copy > 0) continue;
      const { metadata } = writeProxy(caches, kind === "Service" ? "svc" : "ingress", row);
      objects.push({ kind: "Proxy", name: metadata.name, tailnet, parent: row });
    }
  }
  await diagnose();
  for (const [cache, object] of deletions) cache.deleted(object);
  await diagnose();
  // No proxy runs here, so the diagnoses come to few statuses. Counting must work for all of them.
  for (const object of objects.filter(({ status }) => status)) {
    const { row } = observer.service(object);
    observer.catalog.replace(row, { ...row, health: { ...row.health, status: object.status } });
  }
  return { objects, as };
}

const keysOf = (rows) =>
  rows.map(({ namespace, name }) => `${namespace?.replace("tailscale", "") ?? ""}/${name}`).sort();
const tally = (rows) =>
  Object.fromEntries(statuses.map((each) => [each, rows.filter(({ status }) => status === each).length]));
const addUp = (counts) =>
  Object.fromEntries(statuses.map((status) => [status, sumBy(counts, (each) => each[status])]));
const needsAttention = ({ status }) => !["Healthy", "Progressing"].includes(status);

async function everyPage(list, input) {
  const page = await list({ ...input, limit: 40 });
  if (!page.nextCursor) return page;
  const rest = await everyPage(list, { ...input, cursor: page.nextCursor });
  expect(rest.total).toBe(page.total);
  return { ...page, items: [...page.items, ...rest.items] };
}

async function checkCounts({ objects, as }, role) {
  const mayList = (plural, namespace) =>
    role[plural] === "everywhere" || (Object.hasOwn(role, plural) && role[plural].includes(namespace));
  const maySee = ({ kind, namespace, parent }) =>
    parent ? maySee(parent) || mayList(plurals.Proxy, "tailscale") : mayList(plurals[kind], namespace);
  const api = as(mayList);
  const visible = objects.filter(maySee);

  function expectHiddenToBeSaid(answer, ...kinds) {
    for (const kind of kinds) {
      if (objects.some((object) => object.kind === kind && !maySee(object)))
        expect(answer.hidden).toContain(kind);
      if (role[plurals[kind]] === "everywhere") expect(answer.hidden).not.toContain(kind);
    }
  }

  const tailnets = await api.tailnets.list({});
  const names = tailnets.items.map(({ name }) => name);
  const used = visible.flatMap(({ tailnet }) => tailnet ?? []).filter((name) => name !== "(none)");
  expect(new Set(names)).toEqual(new Set(["(default)", ...used]));
  expectHiddenToBeSaid(tailnets, "Service", "Ingress", "Tailnet");
  for (const tailnet of ["staging", "labs", "typo"].filter((name) => !names.includes(name))) {
    for (const read of [api.overview.get, api.services.list, api.proxies.list, api.proxies.versions])
      await expect(read({ tailnet })).rejects.toThrow("There is no tailnet");
  }

  expectHiddenToBeSaid(await api.brakes.list({}), "Service", "Ingress", "ProxyGroup", "Connector", "Tailnet");

  const policies = await everyPage(api.proxyGroupPolicies.list, {});
  expect(keysOf(policies.items)).toEqual(keysOf(visible.filter(({ kind }) => kind === "ProxyGroupPolicy")));
  expectHiddenToBeSaid(policies, "ProxyGroupPolicy");

  for (const tailnet of [undefined, ...names, "(none)"]) {
    const expected = (...kinds) =>
      visible.filter((object) => kinds.includes(object.kind) && (!tailnet || object.tailnet === tailnet));
    const services = expected("Service", "Ingress");
    const counts = tally(services);

    const overview = await api.overview.get({ tailnet });
    expect(overview.counts).toEqual(counts);
    expect(addUp([...overview.tailnets.map((row) => row.services), overview.withoutTailnet])).toEqual(counts);
    expect(overview.broken.length + overview.moreBroken.Service).toBe(services.filter(needsAttention).length);
    expect(sumBy(overview.causes, ({ count }) => count)).toBe(services.length - counts.Healthy);
    expectHiddenToBeSaid(overview, ...Object.keys(plurals));
    for (const { status, reason, count } of overview.causes)
      expect((await api.services.list({ tailnet, status, reason, limit: 1 })).total).toBe(count);

    const sidebar = await api.services.list({ tailnet, limit: 1 });
    expect(sidebar.counts).toEqual(counts);
    expectHiddenToBeSaid(sidebar, "Service", "Ingress");
    for (const kind of ["Service", "Ingress"])
      expect(keysOf((await everyPage(api.services.list, { tailnet, kind })).items)).toEqual(
        keysOf(expected(kind)),
      );

    const deprecated = await api.services.deprecated({ tailnet, limit: 1 });
    const uses = services.filter(({ form }) => form === "egress").length;
    expect([overview.deprecatedUses, deprecated.total]).toEqual([uses, uses]);
    expectHiddenToBeSaid(deprecated, "Service");

    const proxies = await everyPage(api.proxies.list, { tailnet });
    const versions = await api.proxies.versions({ tailnet });
    expect(keysOf(proxies.items)).toEqual(keysOf(expected("Proxy")));
    expect([overview.proxies.total, sum(Object.values(versions.proxies))]).toEqual([
      proxies.total,
      proxies.total,
    ]);
    for (const answer of [proxies, versions]) expectHiddenToBeSaid(answer, "Proxy");

    for (const [kind, list, broken] of [
      ["ProxyGroup", api.proxyGroups.list, overview.brokenGroups],
      ["Connector", api.connectors.list, overview.brokenConnectors],
    ]) {
      if (!mayList(plurals[kind])) {
        await expect(list({ tailnet })).rejects.toThrow("may not list");
        expect(broken).toEqual([]);
        continue;
      }
      const { items } = await list({ tailnet });
      expect(keysOf(items)).toEqual(keysOf(expected(kind)));
      expect(keysOf(broken)).toEqual(keysOf(items.filter(({ health }) => needsAttention(health))));
      for (const row of kind === "ProxyGroup" ? items : []) {
        expect(row.services).toEqual(tally(services.filter(({ group }) => group === row.name)));
        expectHiddenToBeSaid(row, "Service", "Ingress");
      }
    }

    if (tailnet === "(none)") expect(tailnets.withoutTailnet).toEqual(counts);
    else if (tailnet) {
      const detail = await api.tailnets.get({ name: tailnet });
      expect([detail.services, tailnets.items.find(({ name }) => name === tailnet).services]).toEqual([
        counts,
        counts,
      ]);
      expect(detail.proxyGroups).toEqual(
        expected("ProxyGroup")
          .map(({ name }) => name)
          .sort(),
      );
      expectHiddenToBeSaid(detail, "Service", "Ingress", "ProxyGroup");
    }
  }
}

test("counts add up for any cluster and role, and what is hidden is said to be", async () => {
  const admin = Object.fromEntries(Object.values(plurals).map((plural) => [plural, "everywhere"]));
  const property = fc.asyncProperty(anyCluster, anyRole, async (cluster, role) => {
    const built = await build(cluster);
    for (const each of [admin, role]) await checkCounts(built, each);
  });
  await fc.assert(property, { seed: Number(process.env.COUNTS_SEED ?? 1), numRuns: 40 });
});
