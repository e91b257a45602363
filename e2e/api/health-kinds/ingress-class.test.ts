import { ingressClasses } from "@taildeck/reconcile/internal/kubernetes/resources";
import { pick } from "es-toolkit";
import { onTestFinished, test } from "vitest";
import { expectAtRest } from "../../support/at-rest.ts";
import { cluster, createIngress, fails, healthy, verdict } from "./fixture.ts";

test("without its IngressClass, an Ingress on a group is held back and a standalone one is warned", async () => {
  await createIngress("classless/classless-alone");
  const { metadata, spec } = await cluster.get(ingressClasses, "tailscale");
  await cluster.delete(ingressClasses, "tailscale");
  onTestFinished(async () => {
    await cluster.kube.create(ingressClasses, {
      metadata: pick(metadata, ["name", "labels", "annotations"]),
      spec,
    });
    await healthy("classless/classless-grouped");
  });
  await createIngress("classless/classless-grouped", { group: "ingress" });
  await fails("classless/classless-grouped", "Down/IngressClassInvalid", ["ingress"]);
  await verdict("classless/classless-alone", "Healthy/Healthy", {
    warnings: [{ reason: "IngressClassInvalid" }],
  });
  await expectAtRest(cluster);
});
