import { proxyClasses } from "@taildeck/reconcile/crds";
import { pods } from "@taildeck/reconcile/kubernetes";
import { describe, expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { classWithPod } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { enforcePodSecurity } from "../support/pod-security.ts";
import { admin, api, attachService, cluster, failure, inZone, preview, save } from "./fixture.ts";

describe("previewing", () => {
  test("a file of several documents is sent as it is, and nothing is written", async () => {
    const documents = [
      inZone("one", "a"),
      stringify(classWithPod("two", { nodeSelektor: {} })),
      inZone("three", "a"),
    ];
    const file = `\ufeff${documents.join("---\n")}`.replaceAll("\n", "\r\n");
    const headers = { ...api.headersOf("viewer"), "content-type": "application/yaml" };
    expect((await api.rest(headers, "POST", "/proxy-classes/preview", file)).body).toMatchObject({
      valid: false,
      restarts: false,
      errors: [{ proxyClass: "two", line: 18, message: expect.stringContaining("nodeSelector") }],
      classes: [
        { name: "one", action: "create", canSave: false },
        { name: "three", action: "create", canSave: false },
      ],
    });
    expect(await cluster.find(proxyClasses, "one")).toBeUndefined();
  });

  test("an admission policy's refusal shows in the preview and stops the save", async () => {
    const apiVersion = "admissionregistration.k8s.io/v1";
    const metadata = { name: "no-legacy" };
    const resourceRules = [
      { apiGroups: ["tailscale.com"], apiVersions: ["*"], operations: ["*"], resources: ["proxyclasses"] },
    ];
    const validations = [{ expression: "request.name != 'legacy'", message: "ask the platform team" }];
    await cluster.create(
      {
        apiVersion,
        kind: "ValidatingAdmissionPolicy",
        metadata,
        spec: { matchConstraints: { resourceRules }, validations },
      },
      {
        apiVersion,
        kind: "ValidatingAdmissionPolicyBinding",
        metadata,
        spec: { policyName: metadata.name, validationActions: ["Deny"] },
      },
    );
    await eventually(async () =>
      expect(await preview(inZone("legacy", "a"))).toMatchObject({
        valid: false,
        errors: [
          { reason: "RefusedByKubernetes", message: expect.stringContaining("ask the platform team") },
        ],
      }),
    );
    await expect(save("legacy", inZone("legacy", "a"))).rejects.toThrow("ask the platform team");
  });

  test("a Pod that Pod Security, a LimitRange or a quota would refuse gets a warning", async () => {
    const limited = (name, memory) =>
      stringify(classWithPod(name, { tailscaleContainer: { resources: { limits: { memory } } } }));
    const refusals = async (yaml) =>
      (await api.as("viewer").proxyClasses.preview.mutate({ yaml })).warnings
        .filter(({ reason }) => reason !== "PriorityClassErased")
        .map(({ reason, message }) => `${reason}: ${message}`);
    const expectRefusal = (yaml, pattern) =>
      eventually(async () => expect(await refusals(yaml)).toEqual([expect.stringMatching(pattern)]));
    const metadata = { namespace: "tailscale", name: "small" };
    await save("bounded", limited("bounded", "64Mi"));
    await attachService("bounded");
    const [fitting, large] = [limited("bounded", "128Mi"), limited("bounded", "2Gi")];
    expect(await refusals(large)).toEqual([]);

    const removeLimits = () =>
      cluster.kubectl(
        "delete",
        "--namespace=tailscale",
        "--ignore-not-found",
        "limitrange/small",
        "resourcequota/small",
      );
    onTestFinished(async () => {
      await Promise.all([removeLimits(), enforcePodSecurity(cluster, null)]);
      await eventually(async () => expect(await refusals(large)).toEqual([]));
    });

    const limits = [{ type: "Container", max: { memory: "1Gi" } }];
    await cluster.create({ apiVersion: "v1", kind: "LimitRange", metadata, spec: { limits } });
    await expectRefusal(large, /^PodRefused.*maximum memory usage per Container is 1Gi/);
    await expectRefusal(limited("unused", "2Gi"), /^PodRefused.*maximum memory/);
    expect(await refusals(fitting)).toEqual([]);

    await cluster.create({
      apiVersion: "v1",
      kind: "ResourceQuota",
      metadata,
      spec: { hard: { pods: "1" } },
    });
    // The sandbox runs no quota controller, and admission goes by the status.
    const status = JSON.stringify({ status: { hard: { pods: "1" }, used: { pods: "1" } } });
    await cluster.kubectl(
      "patch",
      "--namespace=tailscale",
      "resourcequota/small",
      "--subresource=status",
      `--patch=${status}`,
    );
    await expectRefusal(fitting, /^QuotaExceeded/);
    await removeLimits();

    await enforcePodSecurity(cluster, "baseline");
    await expectRefusal(fitting, /^PodRefused.*violates PodSecurity/);
  });

  test("the hash of one draft does not save another", async () => {
    const [{ planHash }] = (await preview(inZone("swapped", "a"))).classes;
    const saveInZone = (zone) =>
      admin.proxyClasses.save.mutate({ name: "swapped", yaml: inZone("swapped", zone), planHash });
    await expect(saveInZone("b")).rejects.toThrow("would not do what it showed");
    expect((await saveInZone("a")).action).toBe("create");
  });

  test("the console can create no real Pod", async () => {
    const asConsole = ["--namespace=tailscale", "--as=system:serviceaccount:tailscale:console"];
    await expect(cluster.kubectl("run", "real", "--image=tailscale", ...asConsole)).rejects.toThrow(
      "only as a dry run",
    );
    expect(await cluster.find(pods, "tailscale/taildeck-preview")).toBeUndefined();
  });

  test("past 1 MiB, YAML is refused", async () => {
    const yaml = `${inZone("big", "a")}#${"x".repeat(2 ** 20)}`;
    expect(await preview(yaml)).toMatchObject({ valid: false, errors: [{ reason: "TooLarge" }] });
    await expect(save("big", yaml)).rejects.toMatchObject(failure("PAYLOAD_TOO_LARGE", /1 MiB/));
  });
});
