import { expect, test } from "vitest";
import { warningText } from "../common/report.ts";
import { ingressClassProblem, ingressWarnings } from "./ingress-validation.ts";

test.for([
  ["true", expect.stringContaining("must not be the cluster's default")],
  ["false", undefined],
])("an IngressClass whose is-default-class is %j", ([value, expected]) => {
  const metadata = { annotations: { "ingressclass.kubernetes.io/is-default-class": value } };
  expect(
    ingressClassProblem("tailscale", { metadata, spec: { controller: "tailscale.com/ts-ingress" } }),
  ).toEqual(expected);
});

test.for([
  ["haIngress", "http-endpoint", "true", ['set it to "enabled"']],
  ["haIngress", "http-endpoint", "enabled", []],
  ["haIngress", "http-redirect", "enabled", ['set it to "true"']],
  ["haIngress", "funnel", "yes", ["uses a ProxyGroup"]],
  ["standalone", "funnel", "True", ['set it to "true"']],
  ["standalone", "funnel", "false", []],
])("in mode %s, %s: %s warns of %j", ([mode, key, value, words]) => {
  const ingress = { metadata: { annotations: { [`tailscale.com/${key}`]: value } }, spec: {} };
  expect(ingressWarnings(ingress, { mode }).map(warningText)).toEqual(
    words.map((each) => expect.stringContaining(each)),
  );
});
