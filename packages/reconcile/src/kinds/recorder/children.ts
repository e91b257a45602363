import type { Recorder } from "../../crds/recorder.ts";
import { toBase64 } from "../../kubernetes/objects.ts";
import type { Role, Secret, ServiceAccount } from "../../kubernetes/types.ts";
import { eventsRule, namedSecretsRules } from "../../proxy/access.ts";
import { withOwnAnnotations } from "../../proxy/children.ts";
import { type Layout, layoutOf, podNameIn } from "../../proxy/layout.ts";
import { recorderKind } from "./kind.ts";

export const recorderContainer = "recorder";

export const recorderAccountName = ({ metadata, spec }: Recorder): string =>
  spec.statefulSet?.pod?.serviceAccount?.name || metadata.name;

export function recorderLayout(recorder: Recorder, namespace: string): Layout {
  const { name } = recorder.metadata;
  const configName = (ordinal: number) => `${name}-auth-${ordinal}`;
  return layoutOf(recorderKind, recorder, namespace, { name, configName });
}

/** Pods mount the entry by name, so it stays even without a key. */
export function authSecret(layout: Layout, ordinal: number, authKey = ""): Secret {
  return { metadata: layout.metadataOf(layout.configName(ordinal)), data: { authkey: toBase64(authKey) } };
}

export function recorderAccount(recorder: Recorder, namespace: string): ServiceAccount {
  const metadata = recorderLayout(recorder, namespace).metadataOf(recorderAccountName(recorder));
  return {
    metadata: withOwnAnnotations(metadata, recorder.spec.statefulSet?.pod?.serviceAccount?.annotations),
  };
}

/** `ordinals` includes replicas that are still shutting down. */
export function recorderRole(layout: Layout, ordinals: number[]): Role {
  const names = ordinals.flatMap((ordinal) => [podNameIn(layout, ordinal), layout.configName(ordinal)]);
  return {
    metadata: layout.metadataOf(layout.name),
    rules: [...namedSecretsRules(names), eventsRule(["get", "create", "patch"])],
  };
}
