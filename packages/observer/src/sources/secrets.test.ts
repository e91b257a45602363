import { inspect } from "node:util";
import { toBase64 } from "@taildeck/reconcile/kubernetes";
import { mapValues } from "es-toolkit";
import { expect, test } from "vitest";
import { credentialsIn, secretFactsOf } from "./secrets.ts";

const mark = "MARKED";
const data = mapValues(
  {
    device_id: "n1",
    _machinekey: mark,
    reissue_authkey: mark,
    client_secret: mark,
    "tls.crt": mark,
    "tls.key": mark,
    "acme-account.key.pem": mark,
    "_current-profile": "profile-1",
    "profile-1": JSON.stringify({ Config: { NodeID: "n1", PrivateNodeKey: mark } }),
    "cap-106.hujson": JSON.stringify({ Hostname: "edge-0", AuthKey: mark }),
  },
  toBase64,
);
const annotations = { "kubectl.kubernetes.io/last-applied-configuration": mark };

test("the cache keeps a Secret's facts and none of its keys", () => {
  const facts = secretFactsOf({ metadata: { name: "edge-0", annotations }, data });
  expect(facts).toMatchObject({
    state: { deviceId: "n1", wantsNewKey: true },
    config: { hostname: "edge-0" },
    certificate: "invalid",
  });
  expect(inspect(facts, { depth: null, showHidden: true })).not.toMatch(
    new RegExp(`${mark}|${toBase64(mark)}`),
  );
  expect(credentialsIn(facts)).toEqual({ data: { client_secret: toBase64(mark) } });
});
