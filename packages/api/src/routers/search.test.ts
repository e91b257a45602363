import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { setInputErrorWording } from "../common/errors.ts";
import { offlineApi } from "../testing/offline-api.ts";

beforeAll(setInputErrorWording);
// Other test files share this process, and expect Zod's own wording.
afterAll(() => void z.config({ customError: undefined }));

const { caches, observer, diagnose, as } = offlineApi();
const metadata = (name, namespace, more) => ({
  name,
  namespace,
  uid: name,
  creationTimestamp: "2025-01-01T00:00:00Z",
  ...more,
});
const onGroup = (hostname) => ({
  annotations: {
    "tailscale.com/expose": "true",
    "tailscale.com/proxy-group": "edge",
    "tailscale.com/hostname": hostname,
  },
});
const service = (name, hostname, clusterIP) => ({
  metadata: metadata(name, "shop", onGroup(hostname)),
  spec: { clusterIP, clusterIPs: [clusterIP] },
});

caches.proxyGroups.wrote({ metadata: metadata("edge"), spec: { type: "ingress" } });
caches.statefulSets.wrote({
  metadata: metadata("ts-web-x7k2p", "tailscale", {
    labels: {
      "tailscale.com/managed": "true",
      "tailscale.com/parent-resource": "web",
      "tailscale.com/parent-resource-ns": "bank",
      "tailscale.com/parent-resource-type": "svc",
    },
  }),
  spec: { replicas: 1, template: { spec: { containers: [{ name: "tailscale", image: "tailscale" }] } } },
});
caches.services.wrote(service("cart", "basket", "10.96.0.1"));
caches.services.wrote(service("cart-api", "basket-api", "10.96.0.10"));
caches.services.wrote(service("copy", "basket", "10.96.0.11"));
caches.ingresses.wrote({
  metadata: metadata("cart", "shop"),
  spec: { ingressClassName: "tailscale", tls: [{ hosts: ["till"] }] },
});
await diagnose();

// The near misses are Down, so that the order by health alone would put them first.
for (const [name, changes, health] of [
  [
    "cart",
    { dnsName: "basket.example.ts.net", addresses: ["100.64.0.1", "fd7a:115c::1"] },
    { status: "Healthy", reason: "Healthy" },
  ],
  [
    "cart-api",
    { dnsName: "api-basket.example.ts.net", addresses: ["100.64.0.10", "fd7a:115c::10"] },
    { status: "Down" },
  ],
  ["copy", {}, { status: "Down", reason: "DuplicateHostname" }],
]) {
  const { row } = observer.service({ kind: "Service", namespace: "shop", name });
  observer.catalog.replace(row, { ...row, ...changes, health: { ...row.health, ...health } });
}

const labelsOf = ({ results }) => results.map(({ kind, name }) => `${kind} ${name}`);

describe.for([
  "svc:basket",
  "BASKET",
  "basket.example.ts.net.",
  "https://basket.example.ts.net:8443/items?id=1",
  "basket.example.ts.net/items",
  "100.64.0.1",
  "100.64.0.1:80",
  "http://[fd7a:115c::1]/",
  "fd7a:115c::1",
  "10.96.0.1",
  "cart.shop.svc.cluster.local",
])("%s", (q) => {
  test("leads to its Service first, and the list of Services has it", async () => {
    expect((await as().search.find({ q })).results[0]).toMatchObject({
      kind: "Service",
      name: "cart",
      isExact: true,
    });
    expect((await as().services.list({ q })).items).toContainEqual(
      expect.objectContaining({ kind: "Service", name: "cart" }),
    );
  });
});

test.for([
  ["edge", "ProxyGroup edge"],
  ["ts-web-x7k2p", "Proxy ts-web-x7k2p"],
  ["ts-web-x7k2p-0", "Proxy ts-web-x7k2p"],
  ["till", "Ingress cart"],
])("%s leads to %s first", async ([q, label]) => {
  expect(labelsOf(await as().search.find({ q }))[0]).toBe(label);
});

test("a Service and an Ingress of one name are both found, before longer names", async () => {
  const labels = labelsOf(await as().search.find({ q: "shop/cart" }));
  expect([labels.slice(0, 2).sort(), labels[2]]).toEqual([
    ["Ingress cart", "Service cart"],
    "Service cart-api",
  ]);
});

test("a search finds only what the role shows, and says that it hides more", async () => {
  const ofOneNamespace = as((plural, namespace) => plural === "ingresses" && namespace === "shop");
  const answer = await ofOneNamespace.search.find({ q: "t" });
  expect(labelsOf(answer).sort()).toEqual(["Ingress cart", "Tailnet (default)"]);
  expect(answer.hidden).toContain("Service");
});

test("a search says so when the role hides ProxyClasses alone", async () => {
  const answer = await as((plural) => plural !== "proxyclasses").search.find({ q: "production" });
  expect(answer.hidden).toEqual(["ProxyClass"]);
});

test.for([
  [{ q: "a".repeat(3000) }, "q: must have at most 2048 characters"],
  [{ limit: 0 }, "limit: must be at least 1"],
  [{ limit: 1.5 }, "limit: must be a whole number"],
  [{ sort: "age" }, "sort: must be one of health, name, namespace, tailnet, since"],
  [{ kind: "ingress" }, "kind: must be one of Service, Ingress"],
  [{ reason: "NoReadyEndpoint" }, /^reason: must be a cause/],
  [{ tailnet: "stagin" }, 'There is no tailnet "stagin" that you may see. Choose one of (default).'],
])("bad input %# to a list is refused with %s", async ([input, message]) => {
  await expect(as().services.list(input)).rejects.toThrow(message);
});

test('"default" is the default tailnet, unless a Tailnet has that name', async () => {
  const other = offlineApi();
  await other.diagnose();
  const picked = async () => (await other.as().overview.get({ tailnet: "default" })).tailnet;
  expect(await picked()).toBe("(default)");
  other.caches.tailnets.wrote({ metadata: metadata("default"), spec: { credentials: { secretName: "a" } } });
  await other.diagnose();
  expect(await picked()).toBe("default");
});
