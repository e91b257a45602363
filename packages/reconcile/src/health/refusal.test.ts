import { describe, expect, test } from "vitest";
import { ConditionType } from "../common/names.ts";
import { officialReport, ownReport, report } from "../kinds/testing/changes.ts";
import { assessAsStandalone, assessHa, unpublish, world } from "../kinds/testing/world.ts";
import { blockedConditions } from "../proxy/blocked.ts";
import { standaloneWording } from "../proxy/standalone/status.ts";

const forbidden = 'secrets "edge-0" is forbidden';

const reporters = {
  "a standalone proxy": (message) => {
    const w = { ...world(1), statefulSet: undefined };
    report(w.service, {
      type: "TailscaleProxyReady",
      reason: "ProxyFailed",
      message: `failed to provision: ${message}`,
    });
    return assessAsStandalone(w);
  },
  "a group": (message) => {
    const w = { ...world(), statefulSet: undefined };
    unpublish(w);
    report(w.group, {
      type: "ProxyGroupReady",
      reason: "ProxyGroupCreationFailed",
      observedGeneration: 1,
      message,
    });
    return assessHa(w);
  },
  "a name on a group": (message) => {
    const w = world();
    unpublish(w);
    report(w.service, { type: ConditionType.haServicePublished, reason: "ControlUnavailable", message });
    return assessHa(w);
  },
};

describe.for(Object.entries(reporters))("for %s, the fix points at what refused", ([, assess]) => {
  test.for([
    [`${forbidden}: exceeded quota: few-secrets, requested: secrets=1`, "ResourceQuota few-secrets"],
    [
      `${forbidden}: ValidatingAdmissionPolicy 'owners' with binding 'b' denied request: no`,
      "ValidatingAdmissionPolicy owners",
    ],
    [
      'admission webhook "validate.kyverno.svc" denied the request: use a ProxyClass',
      "webhook validate.kyverno.svc",
    ],
    ['admission webhook "opa" denied the request: invalid Service, static endpoints', "webhook opa"],
    [
      'Internal error occurred: failed calling webhook "opa": connection refused',
      "Bring the admission webhook opa back",
    ],
    [
      `${forbidden}: User "system:serviceaccount:tailscale:operator" cannot create`,
      "roles of the Helm chart",
    ],
    [`${forbidden}: unable to create new content in namespace tailscale`, "Kubernetes API server"],
  ])("%s", ([message, words]) => {
    const { verdict, fix } = assess(message);
    expect(verdict).toMatchObject({
      status: "Down",
      reason: "ProvisioningFailed",
      fix: expect.stringContaining(words),
    });
    expect(fix).not.toMatch(/auth_keys|tagOwners/);
  });
});

test("a refusal by the tailnet points at the credentials", () => {
  expect(reporters["a group"]("requested tags [tag:x] are invalid or not permitted (400)").fix).toContain(
    "tagOwners",
  );
});

test("a report of a missing class is dropped once the class exists", () => {
  const blocker = { reason: "ClassNotReady", choice: { state: "missing", name: "fast" } };
  const [missing] = blockedConditions(blocker, standaloneWording("Service"));
  for (const write of [ownReport, (service, { cause, ...condition }) => officialReport(service, condition)]) {
    const w = { ...world(1), statefulSet: undefined };
    write(w.service, missing);
    expect(assessAsStandalone(w).verdict.reason).toBe("OperatorNotResponding");
  }
});
