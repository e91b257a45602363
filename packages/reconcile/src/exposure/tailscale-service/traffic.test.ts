import { expect, test } from "vitest";
import { routeBetween } from "../../proxy/formats/ingress-routes.ts";
import { siteFor } from "../../proxy/formats/serve-config.ts";
import { withoutDeletedBackends } from "./traffic.ts";

test("a paused group loses only what leads to a deleted Service", () => {
  const route = routeBetween(["100.64.0.1"], ["10.0.0.1"]);
  const siteTo = (...ips) =>
    siteFor("a.ts.net", Object.fromEntries(ips.map((ip) => [`/${ip}`, { Proxy: `http://${ip}:80/` }])));
  const inShop = { metadata: { namespace: "shop" } };
  const find = (key) => (key === "shop/live" ? inShop : undefined);
  const view = {
    claim: (_, name) => (name === "byHand" ? undefined : { holder: `shop/${name}` }),
    service: find,
    ingress: find,
    servicesWithClusterIp: (ip) => (ip === "10.0.0.1" ? [inShop] : []),
  };
  const both = siteTo("10.0.0.1", "10.0.0.2");
  const entries = {
    routes: { live: route, gone: route, byHand: route },
    sites: { live: both, gone: both, byHand: both },
  };
  expect(withoutDeletedBackends(entries, "", view)).toEqual({
    routes: { live: route, byHand: route },
    sites: { live: siteTo("10.0.0.1"), byHand: both },
  });
});
