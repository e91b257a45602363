import { toBase64 } from "@taildeck/reconcile/kubernetes";
import { mapValues } from "es-toolkit";
import { expect, test } from "vitest";
import { secretFactsOf } from "../sources/secrets.ts";
import { namesChangedBetween } from "./group-secret-changes.ts";

const to = (ClusterIP) => ({ IPv4Mapping: { TailscaleServiceIP: "100.64.0.1", ClusterIP } });
const settled = {
  told: ["svc:a", "svc:b"],
  advertised: ["svc:a", "svc:b"],
  routes: { "svc:a": to("10.0.0.1"), "svc:b": to("10.0.0.2") },
  podIPv4: "10.244.0.1",
  hostname: "edge-0",
  nodeId: "n1",
};

function factsOf(resourceVersion, { told, advertised, routes, podIPv4, hostname, nodeId, ...others }) {
  const data = {
    "cap-106.hujson": JSON.stringify({ Hostname: hostname, AdvertiseServices: told }),
    "_current-profile": "profile-1",
    "profile-1": JSON.stringify({ AdvertiseServices: advertised, Config: { NodeID: nodeId } }),
    "ingress-config.json": JSON.stringify({ configs: routes, podIPv4 }),
    ...others,
  };
  return secretFactsOf({ metadata: { name: "edge-0", resourceVersion }, data: mapValues(data, toBase64) });
}

test.for([
  [{}, []],
  [{ told: ["svc:c", "svc:a"] }, ["svc:b", "svc:c"]],
  [{ advertised: null }, ["svc:a", "svc:b"]],
  [{ routes: { ...settled.routes, "svc:a": to("10.0.0.9") } }, ["svc:a"]],
  [{ routes: { "svc:a": to("10.0.0.1"), "svc:c": to("10.0.0.3") } }, ["svc:b", "svc:c"]],
  [{ podIPv4: "10.244.0.2" }, undefined],
  [{ hostname: "other" }, undefined],
  [{ nodeId: "n2" }, undefined],
  [{ reissue_authkey: "spent" }, undefined],
])("the write %j concerns %j", ([change, names]) => {
  expect(namesChangedBetween(factsOf("1", settled), factsOf("2", { ...settled, ...change }))).toEqual(names);
});
