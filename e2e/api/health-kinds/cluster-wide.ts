import { ingressClasses } from "@taildeck/reconcile/kubernetes/resources";
import { test } from "vitest";
import { expectAtRest } from "../../support/at-rest.ts";
import { cluster, createIngress, fails, verdict } from "./scene.ts";

test("without its IngressClass, an Ingress on a group is held back and a standalone one is warned", async () => {
  await createIngress("classless/own");
  await cluster.delete(ingressClasses, "tailscale");
  await createIngress("classless/shared", { group: "ingress" });
  await fails("classless/shared", "Down/IngressClassInvalid", ["ingress"]);
  await verdict("classless/own", "Healthy/Healthy", { warnings: [{ reason: "IngressClassInvalid" }] });
});

test("after all of that, another look at each object writes nothing", () => expectAtRest(cluster));
