import { expect, test } from "vitest";
import { describeKubeCall } from "./names.ts";

test.for([
  ["ts-web-x7k2p-0", "update:secrets:ts-web-0"],
  ["store.tailafae7.ts.net", "update:secrets:store.ts.net"],
  ["edge-0-config", "update:secrets:edge-0-config"],
])("a write of %s has the same name in every run and on every testbed", ([secret, name]) => {
  const url = new URL(`http://127.0.0.1/api/v1/namespaces/tailscale/secrets/${secret}`);
  expect(describeKubeCall("PUT", url, "{}")).toEqual({ name, isWrite: true });
});
