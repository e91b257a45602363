import { merge } from "es-toolkit";
import { expect, test } from "vitest";
import { recoveryMs } from "../proxy/workload.ts";
import { stuckPods, withPullableImages } from "./stuck-pods.ts";
import { statefulSetOf, workloadWith } from "./testing/fixtures.ts";

const partitioned = { spec: { updateStrategy: { rollingUpdate: { partition: 1 } } } };
const onDelete = { spec: { updateStrategy: { type: "OnDelete", rollingUpdate: null } } };

test.for([
  ["a Pod of a reverted image goes", ["new", "old:unpullable"], [1]],
  ["so does one that never became ready", ["old:starting"], [0]],
  ["all that crash go together", ["old:crashing", "old:crashing"], [0, 1]],
  ["one that blocks a sibling from being made goes", ["old:crashing", "old:missing"], [0]],
  ["a ready Pod is left to Kubernetes", ["old", "old"], []],
  ["so is one whose containers are ready", ["old:gated"], []],
  ["and one that is on its way out", ["old:leaving"], []],
  ["a Pod of the newest template stays, however broken", ["old", "new:crashing"], []],
  ["the last good template is kept while the newest fails", ["old:crashing", "new:unpullable"], []],
  ["a Pod that has served and just exited gets time to recover", ["old:stumbled"], []],
  [
    "nothing goes on a status that speaks of an earlier template",
    ["old:crashing"],
    [],
    { metadata: { generation: 2 } },
  ],
  ["nothing goes below a partition", ["old:crashing", "old:crashing"], [1], partitioned],
  ["or under OnDelete", ["old:crashing"], [], onDelete],
])("%s", ([, replicas, ordinals, changes = {}]) => {
  const workload = workloadWith(merge(statefulSetOf("ts", "new"), changes), ...replicas);
  expect(stuckPods(workload).flatMap(({ pod, dueAt }) => (dueAt ? [] : pod.metadata.name))).toEqual(
    ordinals.map((each) => `pod-${each}`),
  );
});

test("a Pod that does not recover goes in the end", () => {
  expect(stuckPods(workloadWith(statefulSetOf("ts", "new"), "old:stumbled"))).toMatchObject([
    { dueAt: recoveryMs },
  ]);
});

test.for([
  [["old:unpullable"], "docker.io/tailscale/tailscale:v1"],
  [["old:unpullable", "old:missing"], "docker.io/tailscale/tailscale:v1"],
  [["old", "old:unpullable"], undefined],
  [["old:gated", "old:unpullable"], undefined],
  [["old:starting"], undefined],
  [["old:crashing"], undefined],
  [["old:missing"], undefined],
])("with the Pods %j, a short image name gives way to %s", ([replicas, image]) => {
  const workload = workloadWith(statefulSetOf("ts", "tailscale/tailscale:v1"), ...replicas);
  const next = withPullableImages(workload, statefulSetOf("ts", "docker.io/tailscale/tailscale:v1"));
  expect(next?.spec.template.spec.containers[0].image).toBe(image);
});
