import { type Recorder, recorders } from "../../crds/recorder.ts";
import type { KubeObject, ObjectMeta } from "../../kubernetes/types.ts";
import { controlledBy } from "../../proxy/children.ts";
import type { Layout } from "../../proxy/layout.ts";
import { type Parent, parentFor, parentLabels } from "../../proxy/parent.ts";
import { recorderKind } from "./kind.ts";

/** Why `RecorderReady` is what it is. All but `created` go with False. */
export const RecorderReason = {
  created: "RecorderCreated",
  invalid: "RecorderInvalid",
  failed: "RecorderCreationFailed",
  tailnetUnavailable: "RecorderTailnetUnavailable",
} as const;

export const recorderContainer = "recorder";

export const recorderParent = (recorder: KubeObject): Parent =>
  parentFor(recorderKind.parentLabels, recorder);

/** The StatefulSet has the Recorder's name. A replica's Pod, its state Secret and its device share this one. */
export const recorderPodName = ({ metadata }: KubeObject, ordinal: number): string =>
  `${metadata.name}-${ordinal}`;
export const authSecretName = ({ metadata }: KubeObject, ordinal: number): string =>
  `${metadata.name}-auth-${ordinal}`;
export const recorderAccountName = ({ metadata, spec }: Recorder): string =>
  spec.statefulSet?.pod?.serviceAccount?.name || metadata.name;

export function recorderChild(
  recorder: Recorder,
  namespace: string,
  name = recorder.metadata.name,
): ObjectMeta {
  return {
    name,
    namespace,
    labels: parentLabels(recorderParent(recorder)),
    ownerReferences: controlledBy(recorders, recorder),
  };
}

export function recorderLayout(recorder: Recorder, namespace: string): Layout {
  return {
    parent: recorderParent(recorder),
    name: recorder.metadata.name,
    wanted: recorderKind.replicasOf(recorder),
    configName: (ordinal) => authSecretName(recorder, ordinal),
    metadataOf: (name) => recorderChild(recorder, namespace, name),
  };
}
