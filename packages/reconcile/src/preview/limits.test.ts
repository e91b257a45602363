// Each limit, at its maximum and with the longest names and addresses, against the 1 MiB that Kubernetes stores.
import { range, sum } from "es-toolkit";
import { expect, test } from "vitest";
import { podPorts } from "../exposure/egress/ports.ts";
import { planHandlers } from "../exposure/handlers.ts";
import { ingressViolations } from "../exposure/ingress-validation.ts";
import { tagViolations } from "../exposure/service-validation.ts";
import { isShardFull, limitCrossedBy, maxSitesBytes } from "../exposure/tailscale-service/capacity.ts";
import { claimRecords } from "../exposure/tailscale-service/claims.ts";
import { connectorViolation } from "../kinds/connector/plan.ts";
import { groupRole } from "../kinds/proxy-group/children.ts";
import { encodeEntries } from "../proxy/formats/egress-entries.ts";
import { encodeRoutes, routeBetween } from "../proxy/formats/ingress-routes.ts";
import { encodeStandaloneSite, ownDomain, siteFor } from "../proxy/formats/serve-config.ts";
import { maxReplicas } from "../proxy/spec.ts";

/** Less what a proxy's keys, profile and certificate take. */
const room = 2 ** 20 - 16 * 1024;
const label = (index, length = 63) => String(index).padStart(length, "0");
const ipv6 = (index) => `fd7a:115c:a1e0:ab12:4843:cd96:${(0x1000 + index).toString(16)}:ffff`;
const addresses = ["100.100.100.100", ipv6(0)];
const decodedLength = (base64) => Buffer.from(base64, "base64").length;
/** As a proxy stores a list among its preferences. */
const asStored = (list) => JSON.stringify({ list }, null, "\t").length;

/** The largest count that is accepted. */
function most(accepts) {
  let [low, high] = [1, 20_000];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (accepts(middle)) low = middle;
    else high = middle;
  }
  return low;
}

test.for([
  [31, 2_500],
  [63, 2_070],
])(
  "with hostnames of %i characters a group takes %i Services, and a replica's state holds them",
  ([length, expected]) => {
    const names = (count) => range(count).map((index) => `svc:${label(index, length)}`);
    const count = most((count) => {
      const [newcomer, ...carried] = names(count).map((name) => ({ name }));
      return !limitCrossedBy(newcomer, carried);
    });
    expect(count).toBe(expected);
    const routes = encodeRoutes(
      Object.fromEntries(names(count).map((name) => [name, routeBetween(addresses, addresses)])),
    );
    expect(decodedLength(routes) + asStored(names(count)) + maxSitesBytes).toBeLessThan(room);
  },
);

test("an egress group's ConfigMap holds a Service for each of its ports", () => {
  const backing = label(0, 52);
  const entries = range(podPorts.count).map((index) => [
    index,
    {
      key: `${label(index)}-${label(index)}.${backing}`,
      healthCheckEndpoint: `http://${backing}.${label(0)}.svc.${label(0, 253)}:65535/healthz`,
      tailnetTarget: { ip: "", fqdn: `${label(0)}.${label(0)}.ts.net.` },
      ports: [{ protocol: "TCP", matchPort: 10_999, targetPort: 65_535 }],
    },
  ]);
  expect(decodedLength(encodeEntries(new Map(entries)))).toBeLessThan(room);
});

test("a group's Role names the Secrets of all its replicas", () => {
  const group = { metadata: { name: label(0, 49) }, spec: {} };
  expect(JSON.stringify(groupRole(group, label(0), range(maxReplicas))).length).toBeLessThan(16 * 1024);
});

test.for([5, 1_000])(
  "a standalone proxy's Secret holds the largest Ingress with paths of %i characters, twice",
  (length) => {
    const backend = { service: { name: "a", port: { number: 443 } } };
    const ingress = (count) => ({
      metadata: { namespace: "a", name: "a" },
      spec: {
        rules: [
          {
            http: {
              paths: range(count).map((index) => ({
                path: `/${label(index, length)}`,
                pathType: "Exact",
                backend,
              })),
            },
          },
        ],
      },
    });
    const violations = (count) => ingressViolations(ingress(count), { mode: "standalone" });
    const count = most((count) => count * length < 2 ** 20 && violations(count).length === 0);
    expect(violations(count + 1)).toEqual([expect.stringContaining("the limit is 131072")]);
    const { handlers } = planHandlers(ingress(count), undefined, {
      service: () => ({ spec: { clusterIP: ipv6(0) } }),
    });
    expect(
      2 * encodeStandaloneSite(siteFor(ownDomain, handlers, "redirect"), { funnel: true }).length,
    ).toBeLessThan(room);
  },
);

test("a Connector's Secret holds the most routes that it may have", () => {
  const routes = (count) => range(count).map((index) => `${ipv6(index)}/128`);
  const violation = (count) =>
    connectorViolation({ spec: { subnetRouter: { advertiseRoutes: routes(count) } } });
  expect([violation(5_698), violation(5_699)]).toEqual([
    undefined,
    expect.stringContaining("the limit is 262144"),
  ]);
  expect(2 * JSON.stringify(routes(5_698)).length + asStored(routes(5_698))).toBeLessThan(room);
});

test("a full part of the ledger still takes the largest claims that may have been admitted with the last", () => {
  const tagged = (count) => ({
    metadata: { annotations: { "tailscale.com/tags": Array(count).fill("tag:a").join() } },
  });
  const tags = Array(most((count) => tagViolations(tagged(count)).length === 0)).fill("tag:a");
  expect(tagViolations(tagged(tags.length + 1))).toEqual([expect.stringContaining("the limit is 1024")]);
  const claim = claimRecords.write({
    tailnet: label(0, 253),
    name: `svc:${label(0)}`,
    kind: "Ingress",
    holder: `${label(0)}/${label(0, 253)}`,
    group: label(0, 48),
    previousGroup: label(0, 48),
    addresses,
    tags,
    ports: ["tcp:443", "tcp:80"],
    domain: `${label(0)}.${label(0)}.ts.net`,
    releasing: true,
  });
  const data = (count) => Object.fromEntries(range(count).map((index) => [label(index, 76), claim]));
  const admittedTogether = 64;
  const count = most((count) => count < 1_000 && !isShardFull({ data: data(count) })) + admittedTogether;
  expect(
    sum(
      Object.entries(data(count))
        .flat()
        .map(({ length }) => length),
    ),
  ).toBeLessThan(2 ** 20);
});
