import { union } from "es-toolkit";
import type { Recorder } from "../../crds/recorder.ts";
import { toBase64 } from "../../kubernetes/objects.ts";
import type { PodSpec, Role, RoleBinding, Secret, ServiceAccount } from "../../kubernetes/types.ts";
import { eventsRule, namedSecretsRules, roleBindingOf } from "../../proxy/access.ts";
import { withOwnAnnotations } from "../../proxy/children.ts";
import { authSecretName, recorderAccountName, recorderChild, recorderPodName } from "./names.ts";

/** Pods mount the entry by name, so it stays even without a key. */
export function authSecret(recorder: Recorder, namespace: string, ordinal: number, authKey = ""): Secret {
  return {
    metadata: recorderChild(recorder, namespace, authSecretName(recorder, ordinal)),
    data: { authkey: toBase64(authKey) },
  };
}

export function recorderAccount(recorder: Recorder, namespace: string): ServiceAccount {
  const metadata = recorderChild(recorder, namespace, recorderAccountName(recorder));
  return {
    metadata: withOwnAnnotations(metadata, recorder.spec.statefulSet?.pod?.serviceAccount?.annotations),
  };
}

/** After a rename, the old account is needed for as long as a Pod runs as it, or could start as it. */
export function accountsInUse(recorder: Recorder, pods: (PodSpec | undefined)[]): string[] {
  return union(
    [recorderAccountName(recorder)],
    pods.flatMap((pod) => pod?.serviceAccountName ?? []),
  );
}

/** `ordinals` includes replicas that are still shutting down. */
export function recorderRole(recorder: Recorder, namespace: string, ordinals: number[]): Role {
  const names = ordinals.flatMap((ordinal) => [
    recorderPodName(recorder, ordinal),
    authSecretName(recorder, ordinal),
  ]);
  return {
    metadata: recorderChild(recorder, namespace),
    rules: [...namedSecretsRules(names), eventsRule(["get", "create", "patch"])],
  };
}

export function recorderRoleBinding(recorder: Recorder, namespace: string, accounts: string[]): RoleBinding {
  return roleBindingOf(recorderChild(recorder, namespace), accounts);
}
