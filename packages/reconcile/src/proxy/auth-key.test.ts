import { mapValues } from "es-toolkit";
import { expect, test } from "vitest";
import { toBase64 } from "../kubernetes/objects.ts";
import { planAuthKey } from "./auth-key.ts";
import { proxyStateOf } from "./state.ts";

const secret = (values) => values && { metadata: { name: "a" }, data: mapValues(values, toBase64) };
const config = (AuthKey) => ({ "cap-106.hujson": JSON.stringify({ AuthKey }) });

test.for([
  ["no Secrets yet", undefined, undefined, { action: "create" }],
  ["not logged in yet", config("k1"), {}, { action: "keep", key: "k1" }],
  ["logged in", config("k1"), { device_id: "n1" }, { action: "drop" }],
  ["logged in, config lost", undefined, { device_id: "n1" }, { action: "drop" }],
  ["state lost", config(undefined), {}, { action: "create" }],
  ["its key failed", config("k1"), { reissue_authkey: "k1" }, { action: "reissue", deadDevices: [] }],
  [
    "its device was deleted",
    config(undefined),
    { reissue_authkey: "", device_id: "n1" },
    { action: "reissue", deadDevices: ["n1"] },
  ],
  [
    "a new key is on its way",
    config("k2"),
    { reissue_authkey: "k1", device_id: "n1" },
    { action: "keep", key: "k2" },
  ],
  [
    "the newest non-empty file counts",
    { "cap-95.hujson": '{"AuthKey":"new"}', tailscaled: '{"AuthKey":"old"}', "cap-107.hujson": "" },
    {},
    { action: "keep", key: "new" },
  ],
])("%s", ([, configValues, stateValues, plan]) => {
  expect(planAuthKey(secret(configValues), secret(stateValues))).toEqual(plan);
});

test("malformed state counts as absent, and no key is carried out of the Secret", () => {
  const profile = JSON.stringify({
    Config: { NodeID: "n1", PrivateNodeKey: "SECRET", UserProfile: { LoginName: "a.tail1.ts.net" } },
  });
  const state = proxyStateOf(
    secret({
      device_ips: "[SECRET",
      reissue_authkey: "SECRET",
      "_current-profile": "profile-1",
      "profile-1": profile,
    }),
  );
  expect(state).toMatchObject({
    addresses: [],
    wantsNewKey: true,
    profile: { nodeId: "n1", dnsSuffix: "tail1.ts.net" },
  });
  expect(JSON.stringify(state)).not.toContain("SECRET");
});
