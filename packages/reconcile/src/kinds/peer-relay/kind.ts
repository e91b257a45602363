import { ageColumn, type ProxyKind, pageUnder, statusColumn, textColumn } from "../../common/kind.ts";
import { classNameInSpec } from "../../proxy/class-selection.ts";
import { tagsInSpec, tailnetOf } from "../../proxy/spec.ts";
import { type PeerRelay, peerRelaySchema, peerRelays } from "./crd.ts";

export const peerRelayReady = "PeerRelayReady";

export const peerRelayKind: ProxyKind<PeerRelay, "PeerRelay", "peerRelays"> = {
  name: "PeerRelay",
  listName: "peerRelays",
  resource: peerRelays,
  isNamespaced: false,
  pageOf: pageUnder("/peer-relays"),
  crd: {
    schema: peerRelaySchema,
    shortNames: ["pr"],
    columns: [
      ageColumn,
      statusColumn(peerRelayReady),
      textColumn("Endpoints", ".status.endpoints[*].address"),
    ],
  },
  parentLabels: { type: "peerrelay" },
  isGarbageCollected: false,
  recordsDevices: true,
  classNameOf: classNameInSpec,
  tailnetOf,
  tagsOf: tagsInSpec,
  replicasOf: ({ spec }) => spec.replicas ?? 1,
};
