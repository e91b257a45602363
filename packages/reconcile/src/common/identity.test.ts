import { expect, test } from "vitest";
import { planIdentity } from "./identity.ts";

const fresh = { clusterUid: "here", namespace: "tailscale", stored: {}, ownsServices: true };
const own = { operatorId: "nStored", clusterUid: "here" };
const foreign = { operatorId: "nStored", clusterUid: "there" };
const derived = planIdentity(fresh).operatorId;
const as = (role, clusterUid = "here") => ({ stored: foreign, restoredAs: { role, clusterUid } });

test.for([
  ["the official operator's ID is taken over", { officialId: "nOfficial" }, "settled", "nOfficial"],
  ["the stored ID beats it", { stored: own, officialId: "nOfficial" }, "settled", "nStored"],
  ["an ID that is not bound yet is kept", { stored: { operatorId: "nStored" } }, "settled", "nStored"],
  [
    "an ID that owns nothing can change",
    { stored: own, configuredId: "nNew", ownsServices: false },
    "settled",
    "nNew",
  ],
  ["one that owns something cannot", { stored: own, configuredId: "nNew" }, "refused"],
  ["a restore holds", { stored: foreign }, "blocked"],
  ["setting the same ID does not answer it", { stored: foreign, configuredId: "nStored" }, "blocked"],
  ["nor does the answer of another cluster", as("successor", "there"), "blocked"],
  ["a successor keeps the ID", as("successor"), "settled", "nStored"],
  ["a copy gets its own, not the official one", { ...as("copy"), officialId: "nStored" }, "copy", derived],
  ["a copy can be given one", { ...as("copy"), configuredId: "nNew" }, "copy", "nNew"],
  ["but not the original's", { ...as("copy"), configuredId: "nStored" }, "refused"],
  ["an answer that was acted on does nothing more", { ...as("copy"), stored: own }, "settled", "nStored"],
])("%s", ([, facts, is, operatorId]) => {
  const plan = planIdentity({ ...fresh, ...facts });
  expect([plan.is, plan.operatorId]).toEqual([is, operatorId]);
});

test("each cluster and namespace derives another ID", () => {
  const others = [{ clusterUid: "there" }, { namespace: "other" }].map(
    (facts) => planIdentity({ ...fresh, ...facts }).operatorId,
  );
  expect(new Set([derived, ...others]).size).toBe(3);
});
