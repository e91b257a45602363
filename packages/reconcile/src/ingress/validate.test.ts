import { expect, test } from "vitest";
import { ingressClassProblem } from "./validate.ts";

test.for([
  ["true", expect.stringContaining("must not be the cluster's default")],
  ["false", undefined],
])("an IngressClass whose is-default-class is %j", ([value, expected]) => {
  const metadata = { annotations: { "ingressclass.kubernetes.io/is-default-class": value } };
  expect(
    ingressClassProblem("tailscale", { metadata, spec: { controller: "tailscale.com/ts-ingress" } }),
  ).toEqual(expected);
});
