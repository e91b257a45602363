// What the observer does for each kind. Its caches, its brakes and the parents of proxies need no entry here,
// because they derive from the kinds' own descriptions.

import type { diagnoseProxy, Health } from "@taildeck/reconcile/health";
import { type KindName, kinds } from "@taildeck/reconcile/kinds";
import { diagnoseRecorderPods } from "@taildeck/reconcile/kinds/recorder";
import type { z } from "zod";
import { connectorRow } from "../views/connector.ts";
import type { DeviceSetRow } from "../views/device-set.ts";
import { peerRelayRow } from "../views/peer-relay.ts";
import { recorderRow } from "../views/recorder.ts";
import { connectorEntryOf } from "./connectors.ts";
import { dnsConfigEntryOf } from "./dns.ts";
import { type Diagnoser, KindRows } from "./kind-rows.ts";
import { peerRelayEntryOf } from "./peer-relays.ts";
import { policyEntryOf } from "./policies.ts";
import { recorderEntryOf } from "./recorders.ts";

interface ObservedKind extends Partial<Diagnoser<unknown>> {
  /** A change to one of its objects may affect any diagnosis, and is too rare to be worth tracing. */
  affectsEverything?: boolean;
  /** Its objects are shown without a diagnosis, so every change to one is announced. */
  isShownAsIs?: boolean;
  /** The schema of its rows, if its objects are device sets. */
  deviceSetRow?: z.ZodType<DeviceSetRow>;
  /** This replaces the usual diagnosis of its StatefulSet. */
  diagnoseProxy?: typeof diagnoseProxy;
}

const table = {
  // These three have no `entryOf`. They depend on each other, so `Diagnoses` has a stage for them.
  ProxyGroup: { affectsEverything: true },
  Service: {},
  Ingress: {},
  Connector: { entryOf: connectorEntryOf, deviceSetRow: connectorRow },
  Recorder: { entryOf: recorderEntryOf, deviceSetRow: recorderRow, diagnoseProxy: diagnoseRecorderPods },
  PeerRelay: { entryOf: peerRelayEntryOf, deviceSetRow: peerRelayRow },
  DNSConfig: { entryOf: dnsConfigEntryOf },
  ProxyGroupPolicy: { entryOf: policyEntryOf },
  ProxyClass: { affectsEverything: true, isShownAsIs: true },
  Tailnet: { affectsEverything: true, isShownAsIs: true },
} satisfies Record<KindName, ObservedKind>;

type Table = typeof table;
type NamesWith<Field extends string> = {
  [N in KindName]: Field extends keyof Table[N] ? N : never;
}[KindName];

export type DeviceSetKindName = NamesWith<"deviceSetRow">;

export const observedKinds: Table & Record<KindName, ObservedKind> = table;

/** The diagnoses of each kind that has an `entryOf`. */
export type RowsByKind = {
  [N in NamesWith<"entryOf">]: KindRows<ReturnType<Table[N]["entryOf"]>["row"] & { health: Health }>;
};

export function createRowsByKind(): RowsByKind {
  const entries = kinds.flatMap((kind) => {
    const { entryOf }: ObservedKind = table[kind.name];
    return entryOf ? [[kind.name, new KindRows(kind, { entryOf })]] : [];
  });
  return Object.fromEntries(entries);
}

export const deviceSetKinds = kinds.filter(
  (kind): kind is Extract<typeof kind, { name: DeviceSetKindName }> => "deviceSetRow" in table[kind.name],
);
