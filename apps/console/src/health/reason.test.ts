import { expect, test } from "vitest";
import { describeReason } from "./reason.ts";

test.each([
  ["NoReadyEndpoints", "No ready endpoints"],
  ["ProxyGroupMissing", "ProxyGroup missing"],
  ["TailscaleServiceMissing", "Tailscale Service missing"],
  ["HTTPSNotEnabled", "HTTPS not enabled"],
  ["PodsPending", "Pods pending"],
  ["InvalidYaml", "Invalid YAML"],
  ["IngressClassMissing", "IngressClass missing"],
  ["UnknownTailnet", "Unknown tailnet"],
  ["Serving", "Serving"],
])("%s reads %s", (reason, text) => {
  expect(describeReason(reason)).toBe(text);
});
