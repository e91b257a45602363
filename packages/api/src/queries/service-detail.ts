import { eventsAbout, noticesFor, otherOwnersOf, portsOf, type ServiceEntry } from "@taildeck/observer";
import { type EventView, type ServiceDetail, serviceKind } from "@taildeck/observer/views";
import { hasWarning, type OperatorSettings, type Warning } from "@taildeck/reconcile/common";
import {
  ingressWarnings,
  intentOf,
  intentOfIngress,
  serviceWarnings,
  tailscaleServiceIn,
} from "@taildeck/reconcile/exposure";
import { excerptOrNull, latest, withoutKeys } from "@taildeck/reconcile/health";
import { type Event, events, type Ingress, type Service } from "@taildeck/reconcile/kubernetes";
import { withoutOtherNamespaces } from "@taildeck/reconcile/official";
import { contestedAlias } from "@taildeck/reconcile/proxy";
import { orderBy, upperFirst } from "es-toolkit";
import { truncate } from "es-toolkit/compat";
import { resourceOf } from "../access/resources.ts";
import { hiddenKinds, type Viewer } from "./visible.ts";

const maxEvents = 50;
/** An Event may quote a whole annotation. */
const maxEventLength = 1_024;

function eventViewOf(event: Event): EventView {
  const { type = "Normal", reason = "", message = "", count, series, metadata } = event;
  const lastSeen = latest(metadata.creationTimestamp, event.lastTimestamp, series?.lastObservedTime);
  return {
    type,
    reason,
    message: truncate(withoutKeys(message), { length: maxEventLength }),
    count: series?.count ?? count ?? 1,
    lastSeen: new Date(lastSeen).toISOString(),
  };
}

async function eventsOf({ observer, access }: Viewer, { row }: ServiceEntry): Promise<EventView[] | null> {
  const { namespace } = row;
  if (!(await access.can("list", events, { namespace }))) return null;
  const about = eventsAbout(observer.cluster, row.kind, row.uid).filter(
    ({ metadata }) => metadata.namespace === namespace,
  );
  const views = orderBy(about.map(eventViewOf), ["lastSeen"], ["desc"]).slice(0, maxEvents);
  if ((await hiddenKinds({ observer, access }, serviceKind.options)).length === 0) return views;
  return views.map((view) => ({ ...view, message: withoutOtherNamespaces(view.message, namespace) }));
}

function warningsOf({ row, object }: ServiceEntry, settings: OperatorSettings): Warning[] {
  switch (row.kind) {
    case "Service":
      return [
        ...serviceWarnings(object as Service, intentOf(object as Service, settings)),
        ...(hasWarning(object as Service, contestedAlias) ? [contestedAlias] : []),
      ];
    case "Ingress":
      return ingressWarnings(object as Ingress, intentOfIngress(object as Ingress, settings));
  }
}

const sentence = (text = "") => text && upperFirst(text).replace(/(?<![.?])$/, ".");

const inSentences = ({ reason, message, fix }: Warning) => ({
  reason,
  message: sentence(message),
  fix: sentence(fix),
});

export async function serviceDetailOf(viewer: Viewer, entry: ServiceEntry): Promise<ServiceDetail> {
  const { observer, access } = viewer;
  const { row, object, published, rival } = entry;
  const found =
    published && tailscaleServiceIn(observer.tailnets.evidence(published.tailnet), published.name);
  const maySeeRival = rival !== undefined && (await access.can("get", resourceOf(rival.kind), rival));
  return {
    ...row,
    path: entry.path,
    warnings: [...entry.warnings, ...warningsOf(entry, observer.view.settings).map(inSentences)],
    ports: portsOf(entry).map(({ name, port, protocol = "TCP" }) => ({
      name: name ?? null,
      port,
      protocol,
    })),
    proxyClass: excerptOrNull(entry.proxyClass),
    tailscaleService: found ? { name: found.name, tags: found.tags ?? [] } : null,
    certificate: entry.certificate ?? null,
    otherOwners: found ? otherOwnersOf(observer, found) : [],
    conflictsWith: maySeeRival
      ? { kind: rival.kind, namespace: rival.namespace ?? "", name: rival.name }
      : null,
    events: await eventsOf(viewer, entry),
    notices: noticesFor(observer, entry.tailnets),
    createdAt: object.metadata.creationTimestamp ?? "",
  };
}
