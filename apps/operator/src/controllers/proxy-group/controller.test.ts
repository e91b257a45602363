import { ClusterView, rawSecretReader } from "@taildeck/reconcile/cluster";
import { recorderKind } from "@taildeck/reconcile/kinds/recorder";
import { groupParent, parentFor, parentLabels } from "@taildeck/reconcile/proxy";
import { noop } from "es-toolkit";
import { expect, test } from "vitest";
import { clusterCaches } from "../../state/cluster.ts";
import { proxyGroupController } from "./controller.ts";

const metadata = { name: "edge", uid: "uid-edge" };
const namespace = "tailscale";

test.for([
  ["its own", groupParent("edge"), ["serviceaccounts", "roles", "rolebindings", "configmaps"]],
  ["a Recorder's", parentFor(recorderKind.parentLabels, { metadata }), []],
])(
  "a group without a tailnet, whose name is on %s StatefulSet, keeps up only what its own Pods need",
  async ([, parent, kept]) => {
    const cluster = clusterCaches(undefined, { namespace }, console);
    cluster.statefulSets.wrote({ metadata: { namespace, name: "edge", labels: parentLabels(parent) } });
    const context = {
      cluster,
      settings: { namespace },
      view: new ClusterView(cluster.sources, { namespace }, rawSecretReader),
      tailnets: { usable: async () => "no credentials" },
    };
    const written = [];
    await proxyGroupController(context).reconcile({
      object: { metadata, spec: { type: "ingress" } },
      report: noop,
      ensure: async ({ resource }) => written.push(resource.plural),
    });
    expect(written).toEqual(kept);
  },
);

test("a group whose tailnet becomes usable during a pass gets no child before its finalizer", async () => {
  const cluster = clusterCaches(undefined, { namespace }, console);
  const answers = ["no credentials"];
  const connection = { loginUrl: "http://127.0.0.1" };
  const context = {
    cluster,
    settings: { namespace },
    view: new ClusterView(cluster.sources, { namespace }, rawSecretReader),
    tailnets: { usable: async () => answers.shift() ?? connection, get: () => ({ connection }) },
  };
  const [written, reasons] = [[], []];
  await proxyGroupController(context).reconcile({
    object: { metadata, spec: { type: "ingress" } },
    report: ({ conditions = [] }) => reasons.push(...conditions.map(({ reason }) => reason)),
    ensure: async ({ resource }) => written.push(resource.plural),
  });
  expect(written).toEqual([]);
  expect(reasons).toContain("ProxyGroupTailnetUnavailable");
});
