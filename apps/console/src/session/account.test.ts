import { expect, test } from "vitest";
import { describeAccount } from "./account.ts";

test.for([
  ["system:serviceaccount:tailscale:console-admin", "token", "console-admin", "ServiceAccount in tailscale"],
  ["kubernetes-admin", "token", "kubernetes-admin", "Kubernetes token"],
  ["oidc:ada@example.com", "oidc", "oidc:ada@example.com", "Single sign-on"],
])("%s by %s shows as %s, %s", ([username, method, name, origin]) => {
  expect(describeAccount({ username, method })).toEqual({ name, origin });
});
