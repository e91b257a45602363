import { readProxyClasses } from "@taildeck/reconcile/browser";
import { expect, test } from "vitest";
import { addItem, applyEdit } from "../draft/document.ts";
import { formSections } from "./form-layout.ts";

test("each new Spread row counts its proxy's Pods, over a topology of its own", () => {
  const { path, newRow } = formSections.Scheduling.find(({ label }) => label === "Spread");
  const addRow = (document) => addItem(path, newRow(document))(document);
  const blank = "apiVersion: tailscale.com/v1alpha1\nkind: ProxyClass\nmetadata:\n  name: web\nspec: {}\n";
  const [{ proxyClass }] = readProxyClasses([addRow, addRow].reduce(applyEdit, blank)).drafts;
  expect(proxyClass.spec.statefulSet.pod.topologySpreadConstraints).toMatchObject(
    ["kubernetes.io/hostname", "topology.kubernetes.io/zone"].map((topologyKey) => ({
      topologyKey,
      labelSelector: { matchLabels: { "tailscale.com/managed": "true" } },
      matchLabelKeys: ["tailscale.com/parent-resource"],
    })),
  );
});
