// A StatefulSet's revision is called after its image here.
export function statefulSetOf(name, image, { replicas = 1, annotations, target, account } = {}) {
  return {
    metadata: {
      name,
      namespace: "tailscale",
      generation: 1,
      annotations: { "tailscale.com/operator-last-version": "v1", ...annotations },
    },
    spec: {
      replicas,
      selector: { matchLabels: { app: name } },
      updateStrategy: { type: "RollingUpdate", rollingUpdate: { partition: 0 } },
      template: {
        metadata: { annotations: target && { "tailscale.com/operator-last-set-cluster-ip": target } },
        spec: { serviceAccountName: account, containers: [{ name: "tailscale", image }] },
      },
    },
    status: { observedGeneration: 1, currentRevision: image, updateRevision: image },
  };
}

const containers = {
  unpullable: { state: { waiting: { reason: "ImagePullBackOff" } }, restartCount: 0 },
  crashing: { state: { waiting: { reason: "CrashLoopBackOff" } }, restartCount: 3 },
  stumbled: { state: { terminated: { exitCode: 1 } }, restartCount: 0 },
  retrying: { state: { running: {} }, restartCount: 3 },
};

/** A replica that has logged in before. `stage` is running, starting, loggingIn, gated, leaving, missing or one of the above. */
export function replicaOf(ordinal, image, stage = "running", createdAt = 0) {
  const uid = `${ordinal}-${image}`;
  const state = {
    deviceId: "n1",
    podUid: uid,
    fqdn: ["running", "stumbled"].includes(stage) ? "a.ts.net" : undefined,
  };
  if (stage === "missing") return { ordinal, state };
  const condition = (type, ...stages) => ({
    type,
    status: stages.includes(stage) ? "True" : "False",
    lastTransitionTime: new Date(createdAt).toISOString(),
  });
  const pod = {
    metadata: {
      name: `pod-${ordinal}`,
      uid,
      labels: { "controller-revision-hash": image },
      creationTimestamp: new Date(createdAt).toISOString(),
      deletionTimestamp: stage === "leaving" ? "2026-01-01T00:00:00Z" : undefined,
    },
    status: {
      conditions: [
        condition("Ready", "running", "loggingIn", "retrying"),
        condition("ContainersReady", "running", "loggingIn", "retrying", "gated"),
      ],
      containerStatuses: containers[stage] && [containers[stage]],
    },
  };
  return { ordinal, pod, state };
}

/** Each replica is `image` or `image:stage`. */
export function workloadWith(statefulSet, ...replicas) {
  return { statefulSet, replicas: replicas.map((each, ordinal) => replicaOf(ordinal, ...each.split(":"))) };
}
