import type { Recorder } from "@taildeck/reconcile/crds";
import { diagnoseRecorder, recorderPlanner } from "@taildeck/reconcile/kinds/recorder";
import { compact } from "es-toolkit";
import type { Progress } from "../sources/snapshot.ts";
import type { RecorderRow } from "../views/recorder.ts";
import { examineDeviceSet } from "./device-sets.ts";
import type { Entry } from "./kind-rows.ts";
import type { Round } from "./round.ts";

export function recorderEntryOf(
  recorder: Recorder,
  before: Progress | undefined,
  round: Round,
): Entry<RecorderRow> {
  const { caches, view, namespace, clock } = round;
  const { evidence, entryWith } = examineDeviceSet(recorderPlanner, recorder, before, round);
  const hasSecret = (name: string) => caches.secrets.get(view.keyOf(name)) !== undefined;
  const { storage: { s3 } = {}, enableUI } = recorder.spec;
  const hosts = compact(evidence.proxy?.replicas.map(({ state }) => state?.fqdn) ?? []);
  return entryWith(diagnoseRecorder({ ...evidence, recorder, namespace, hasSecret }, clock), {
    s3: s3
      ? {
          endpoint: s3.endpoint || null,
          bucket: s3.bucket || null,
          credentialsSecret: s3.credentials?.secret?.name || null,
        }
      : null,
    urls: enableUI ? hosts.map((host) => `https://${host}`) : null,
  });
}
