import { afterAll, describe, expect, test } from "vitest";
import { classKey, egressService, loadBalancer, withPod } from "../../support/builders.ts";
import { cluster, edit, event, expectProxy, labellingClass, podUidsOf, readyGroup } from "./fixture.ts";

await cluster.create(labellingClass("gold"), labellingClass("silver"));
afterAll(() => edit("standard", withPod({ labels: { edited: null } })));

const expectPodLabel = (parent, key, value) =>
  expectProxy(parent, ({ spec }) => expect(spec.template.metadata.labels[key]).toBe(value));

describe.concurrent("selection", () => {
  test("a label or an annotation chooses the class, the label wins, and all follow an edit", async () => {
    const choices = {
      "pick/label": { labels: { [classKey]: "gold" } },
      "pick/annotation": { annotations: { [classKey]: "gold" } },
      "pick/both": { labels: { [classKey]: "gold" }, annotations: { [classKey]: "silver" } },
    };
    await cluster.create(...Object.entries(choices).map(([key, options]) => loadBalancer(key, options)));
    for (const key of Object.keys(choices)) await expectPodLabel(key, "class", "gold");
    await edit("gold", withPod({ labels: { edited: "yes" } }));
    for (const key of Object.keys(choices)) await expectPodLabel(key, "edited", "yes");
  });

  test.for([
    ["default", {}, "standard"],
    ["empty-label", { labels: { [classKey]: "" }, annotations: { [classKey]: "silver" } }, undefined],
  ])("%s", async ([name, options, expected]) => {
    await cluster.create(loadBalancer(`pick/${name}`, options));
    await expectPodLabel(`pick/${name}`, "class", expected);
  });

  test("an edit of the default class reaches ingress, egress and groups", async () => {
    await cluster.create(
      loadBalancer("all/in"),
      egressService("all/out", { "tailscale.com/tailnet-ip": "100.64.0.1" }),
    );
    await readyGroup("all");
    await edit("standard", withPod({ labels: { edited: "yes" } }));
    for (const parent of ["all/in", "all/out", "all"]) await expectPodLabel(parent, "edited", "yes");
  });

  test("a Service waits for its class, and does not fall back to the default", async () => {
    const [waiting] = await cluster.create(loadBalancer("pick/early", { labels: { [classKey]: "late" } }));
    await event(
      waiting,
      "ProxyFailed",
      "error verifying ProxyClass for Service: error getting ProxyClass late",
    );
    expect(await podUidsOf("pick/early")).toEqual([]);
    await cluster.create(labellingClass("late"));
    await expectPodLabel("pick/early", "class", "late");
  });
});
