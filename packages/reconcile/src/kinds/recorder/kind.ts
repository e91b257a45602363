import { ageColumn, type ProxyKind, pageUnder, statusColumn, textColumn } from "../../common/kind.ts";
import { ParentType } from "../../common/names.ts";
import { type Recorder, recorderSchema, recorders } from "../../crds/recorder.ts";
import { tagsInSpec, tailnetOf } from "../../proxy/spec.ts";

export const recorderReady = "RecorderReady";

export const recorderKind: ProxyKind<Recorder, "Recorder", "recorders"> = {
  name: "Recorder",
  listName: "recorders",
  resource: recorders,
  isNamespaced: false,
  pageOf: pageUnder("/recorders"),
  crd: {
    schema: recorderSchema,
    shortNames: ["rec"],
    columns: [
      statusColumn(recorderReady),
      textColumn("URL", '.status.devices[?(@.url != "")].url'),
      ageColumn,
    ],
  },
  parentLabels: { type: ParentType.recorder },
  isGarbageCollected: true,
  recordsDevices: true,

  tailnetOf,
  // The operator's default tags do not apply to a Recorder.
  tagsOf: (recorder) => tagsInSpec(recorder, { proxyTags: ["tag:k8s"] }),
  replicasOf: ({ spec }) => spec.replicas ?? 1,
};
