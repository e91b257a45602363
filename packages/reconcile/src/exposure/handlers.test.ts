import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readSite, siteFor } from "../proxy/formats/serve-config.ts";
import { planHandlers, survivingHandlers } from "./handlers.ts";

const all = [
  ["shop", "web", "10.0.0.1"],
  ["shop", "six", "fd00::1"],
  ["shop", "headless", "None"],
  ["other", "web", "10.0.0.2"],
].map(([namespace, name, clusterIP]) => ({
  metadata: { namespace, name },
  spec: { clusterIP, ports: [{ name: "https", port: 8443 }] },
}));
const backends = {
  service: (key) => all.find(({ metadata }) => `${metadata.namespace}/${metadata.name}` === key),
  servicesWithClusterIp: (ip) => all.filter(({ spec }) => spec.clusterIP === ip),
};
const to = (name, port = { number: 80 }) => ({ service: { name, port } });
const ingress = (spec) => ({ metadata: { namespace: "shop", name: "site" }, spec });
const paths = (...entries) => ({
  rules: [
    { http: { paths: entries.map(([path, backend, pathType = "Prefix"]) => ({ path, backend, pathType })) } },
  ],
});

test.for([
  [{ defaultBackend: to("six", { number: 443 }) }, { "/": "https+insecure://[fd00::1]:443/" }, []],
  [{ defaultBackend: to("six"), ...paths([undefined, to("web")]) }, { "/": "http://10.0.0.1:80/" }, []],
  [
    { defaultBackend: to("web"), ...paths(["/", to("gone")]) },
    { "/": "http://10.0.0.1:80/" },
    ['failed to get service "gone"'],
  ],
  [
    paths(["/a", to("web", { name: "https" }), "Exact"]),
    { "/a": "https+insecure://10.0.0.1:8443/a" },
    ["Exact path type"],
  ],
  [
    paths(["/a", to("headless")], ["/b", to("web", { name: "x" })], ["/c", { resource: {} }]),
    {},
    ["invalid ClusterIP", "invalid port", "is missing service", "no valid backends"],
  ],
  [{ rules: [{ host: "site" }] }, {}, ["no valid backends"]],
])("%j is served as %j", ([spec, urls, warnings]) => {
  const plan = planHandlers(ingress(spec), "site", backends);
  expect(
    Object.fromEntries(Object.entries(plan.handlers).map(([path, handler]) => [path, handler.Proxy])),
  ).toEqual(urls);
  expect(plan.warnings.map(({ message }) => message)).toEqual(
    warnings.map((text) => expect.stringContaining(text)),
  );
});

test("only paths that still lead to a Service of the same namespace survive", () => {
  const served = {
    "/": { Proxy: "https+insecure://[fd00::1]:443/" },
    "/reused": { Proxy: "http://10.0.0.2:80/" },
    "/gone": { Proxy: "http://10.0.0.9:80/" },
  };
  expect(Object.keys(survivingHandlers(ingress({}), served, backends))).toEqual(["/"]);
});

test("a site reads back as it was made", async () => {
  const handlers = fc.dictionary(fc.webPath(), fc.record({ Proxy: fc.webUrl() }), { minKeys: 1 });
  await fc.assert(
    fc.property(
      fc.domain(),
      handlers,
      fc.constantFrom("serve", "redirect", undefined),
      (domain, handlers, plainHttp) => {
        expect(readSite(siteFor(domain, handlers, plainHttp))).toEqual({ domain, handlers, plainHttp });
      },
    ),
    { seed: 5 },
  );
});
