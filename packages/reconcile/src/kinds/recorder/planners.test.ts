import { describe, expect, test } from "vitest";
import { settings } from "../../class/testing/fixtures.ts";
import { planAuthKey } from "../../proxy/auth-key.ts";
import { stoppedReplicas } from "../../proxy/layout.ts";
import { updatedStatefulSet } from "../../proxy/stateful-set.ts";
import { recorderAccount, recorderLayout, recorderRole } from "./children.ts";
import { defaultRecorderImage, recorderStatefulSet } from "./stateful-set.ts";
import { recorderDevicesReport } from "./status.ts";
import { recorderViolation, storageWarnings } from "./validate.ts";

const s3 = { endpoint: "s3.example.com", bucket: "sessions" };
const recorder = (spec = {}, name = "audit") => ({
  metadata: { name, uid: "1" },
  spec: { storage: { s3 }, ...spec },
});
const withPod = (pod) => ({ statefulSet: { pod } });
const plan = (spec = {}, current?) =>
  recorderStatefulSet({ recorder: recorder(spec), settings, loginUrl: settings.loginUrl, current });
const containerOf = (statefulSet) => statefulSet.spec.template.spec.containers[0];
const volumesOf = (statefulSet) => statefulSet.spec.template.spec.volumes.map(({ name }) => name);

describe("the StatefulSet", () => {
  test.for([
    [{ storage: {}, enableUI: true }, ["TSRECORDER_DST=/data/recordings", "TSRECORDER_UI=true"]],
    [
      withPod({ container: { env: [{ name: "TSRECORDER_BUCKET", value: "mine" }] } }),
      ["TSRECORDER_BUCKET=mine", "TSRECORDER_DST=s3://s3.example.com", "TSRECORDER_BUCKET=sessions"],
    ],
  ])("says last where recordings go: %j", ([spec, expected]) => {
    const env = containerOf(plan(spec)).env.map(({ name, value }) => `${name}=${value}`);
    expect(env.slice(5)).toEqual([`TSRECORDER_LOGIN_SERVER=${settings.loginUrl}`, ...expected]);
  });

  test("loses the annotation that its spec loses, and keeps another tool's", () => {
    const current = plan({ statefulSet: { annotations: { mine: "1" } } });
    current.metadata.annotations.theirs = "2";
    expect(updatedStatefulSet(current, plan()).next.metadata.annotations).toEqual({
      theirs: "2",
      "tailscale.com/operator-last-version": settings.version,
    });
  });

  test("keeps the volumes of surplus replicas until something else restarts its Pods", () => {
    const current = plan({ replicas: 3 });
    const smaller = plan({ replicas: 1 }, current);
    expect([smaller.spec.replicas, updatedStatefulSet(current, smaller).restarts]).toEqual([1, false]);
    expect(updatedStatefulSet(smaller, plan({ replicas: 2 }, smaller)).restarts).toBe(false);
    expect(volumesOf(plan({ replicas: 1, enableUI: true }, smaller))).toEqual(["data", "authkey-0"]);
    expect(volumesOf(plan({ replicas: 0 }, smaller))).toEqual(["data"]);
  });
});

describe("the default image", () => {
  const old = "tailscale/tsrecorder:v1.90.1";
  const withImage = (image) => withPod({ container: { image } });
  const official = (image) => {
    const { metadata, ...rest } = plan(withImage(image));
    return { ...rest, metadata: { ...metadata, annotations: undefined } };
  };

  test.for([
    ["a new Recorder", undefined, defaultRecorderImage],
    ["one that is taken over", official(old), old],
    [
      "one that is taken over from an unstable build",
      official("tailscale/tsrecorder:unstable-v1.91.2"),
      "tailscale/tsrecorder:unstable-v1.91.2",
    ],
    [
      "one that is taken over at our version",
      official("tailscale/tsrecorder:v1.102.3"),
      defaultRecorderImage,
    ],
    ["one that was taken over", plan({}, official(old)), old],
    ["one whose own image was just removed", plan(withImage(old)), defaultRecorderImage],
    [
      "one that has had its own since it was taken over",
      plan(withImage("mine:1"), plan({}, official(old))),
      defaultRecorderImage,
    ],
  ])("of %s", ([, current, expected]) => {
    expect(containerOf(plan({}, current)).image).toBe(expected);
  });
});

test("with no replicas, the Role covers no Secret", () => {
  expect(
    recorderRole(recorderLayout(recorder(), "tailscale"), []).rules.flatMap(({ resources }) => resources),
  ).toEqual(["events"]);
});

describe("validation", () => {
  test.for([
    [recorder({ storage: {} }), "must either enable UI or use S3 storage"],
    [
      recorder({ storage: {}, enableUI: true, replicas: 2 }),
      "must use S3 storage when using multiple replicas",
    ],
    [recorder({ replicas: 2 ** 31 - 1 }), "the limit is 100"],
    [recorder({}, "with.dot"), "no dot"],
    [recorder({}, "kube-apiserver-auth-proxy"), "is reserved"],
    [recorder({}, "a".repeat(53)), "at most 52 characters"],
    [
      recorder(withPod({ labels: { team: "two words" } })),
      '.spec.statefulSet.pod.labels: Invalid value: "two words"',
    ],
    [
      recorder(withPod({ serviceAccount: { annotations: { "a b": "" } } })),
      "serviceAccount.annotations: Invalid value",
    ],
    [recorder(withPod({ container: { image: "Not An Image" } })), "container.image: Invalid value"],
  ])("names the fault (%#)", ([invalid, message]) => {
    expect(recorderViolation(invalid)).toContain(message);
  });

  test("accepts its own ServiceAccount, and no other", () => {
    const named = recorder(withPod({ serviceAccount: { name: "uploader" } }), "a".repeat(52));
    expect(recorderViolation(named, recorderAccount(named, "tailscale"))).toBeUndefined();
    expect(recorderViolation(named, { metadata: { name: "uploader", namespace: "tailscale" } })).toBe(
      'custom ServiceAccount name "uploader" specified but conflicts with a pre-existing ServiceAccount in the tailscale namespace',
    );
  });

  test.for([
    [undefined, []],
    [{ ...s3, credentials: { secret: { name: "present" } } }, []],
    [{ ...s3, credentials: { secret: { name: "absent" } } }, ["S3CredentialsMissing"]],
    [{}, ["S3Incomplete", "S3Incomplete"]],
  ])("warns of the storage %j", ([bucket, reasons]) => {
    const warnings = storageWarnings(
      recorder({ storage: { s3: bucket } }),
      "tailscale",
      (name) => name === "present",
    );
    expect(warnings.map(({ reason }) => reason)).toEqual(reasons);
  });
});

test("replicas that share a hostname are listed once, since the API server would refuse the status", () => {
  const sighting = { replica: { podKey: "tailscale/audit-0" }, device: { hostname: "same", addresses: [] } };
  expect(recorderDevicesReport([sighting, sighting]).status.devices).toHaveLength(1);
});

test("a recorder that has logged in gets no new key in place of a lost one", () => {
  const data = { "_current-profile": btoa("profile-1"), "profile-1": btoa('{"Config":{"NodeID":"n1"}}') };
  expect(planAuthKey(undefined, { data })).toEqual({ action: "drop" });
  expect(planAuthKey({ data: { authkey: btoa("spent") } }, { data })).toEqual({
    action: "keep",
    key: "spent",
  });
});

test.for([
  [2, []],
  [1, [{ ordinal: 1 }]],
])(
  "a surplus replica without a Pod is retired only if the StatefulSet's count, %i, leaves it out",
  ([replicas, stopped]) => {
    expect(stoppedReplicas({ wanted: 1 }, [{ ordinal: 0 }, { ordinal: 1 }], plan({ replicas }))).toEqual(
      stopped,
    );
  },
);
