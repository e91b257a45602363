import type { Recorder } from "../../crds/recorder.ts";
import { type Layout, layoutOf } from "../../proxy/layout.ts";
import { recorderKind } from "./kind.ts";

export const recorderContainer = "recorder";

export const recorderAccountName = ({ metadata, spec }: Recorder): string =>
  spec.statefulSet?.pod?.serviceAccount?.name || metadata.name;

export function recorderLayout(recorder: Recorder, namespace: string): Layout {
  const { name } = recorder.metadata;
  const configName = (ordinal: number) => `${name}-auth-${ordinal}`;
  return layoutOf(recorderKind, recorder, namespace, { name, configName });
}
