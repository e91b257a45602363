// The console's routes, navigation, search and overview all derive from this table and from reconcile's.
// A kind that is added to reconcile's table, or that the API starts to list, is a compile error here.

import type { Overview } from "@taildeck/api/shapes";
import type { ListedKind, ServiceKind } from "@taildeck/observer/views";
import type { KindName } from "@taildeck/reconcile/browser";
import {
  Boxes,
  Container,
  Globe,
  type LucideIcon,
  RadioTower,
  Router,
  ShieldCheck,
  Signpost,
  SlidersHorizontal,
  Video,
  Waypoints,
} from "lucide-react";

/** The console shows every kind in reconcile's table, and "Proxy", the API's name for a proxy's StatefulSet. */
export type ShownKind = KindName | ListedKind;

interface KindEntry {
  plural: string;
  /** The page that lists the kind has this title, if it is not the plural. */
  title?: string;
  icon: LucideIcon;
  /** Pressing `g` and then this key opens that page. */
  key: string;
  /** The page is under this heading in the sidebar, instead of under "Health". */
  group?: "Configuration";
  /** This field of the overview lists the kind's broken objects. It is null if the kind has no such list. */
  broken: Extract<keyof Overview, `broken${Capitalize<string>}`> | null;
}

const servicesPage = { title: "Services", icon: Waypoints, key: "s", broken: null };

const serviceEntries: Record<ServiceKind, KindEntry> = {
  Service: { plural: "Services", ...servicesPage },
  Ingress: { plural: "Ingresses", ...servicesPage },
};

/** The sidebar and the overview show the kinds in this order. */
export const kindTable: Record<ShownKind, KindEntry> = {
  ...serviceEntries,
  Proxy: { plural: "Proxies", icon: Container, key: "p", broken: null },
  ProxyGroup: { plural: "ProxyGroups", icon: Boxes, key: "r", broken: "brokenGroups" },
  Connector: { plural: "Connectors", icon: Router, key: "n", broken: "brokenConnectors" },
  PeerRelay: { plural: "PeerRelays", icon: RadioTower, key: "l", broken: "brokenPeerRelays" },
  Recorder: { plural: "Recorders", icon: Video, key: "e", broken: "brokenRecorders" },
  ProxyClass: {
    plural: "ProxyClasses",
    icon: SlidersHorizontal,
    key: "c",
    group: "Configuration",
    broken: null,
  },
  ProxyGroupPolicy: {
    plural: "ProxyGroupPolicies",
    icon: ShieldCheck,
    key: "y",
    group: "Configuration",
    broken: "brokenPolicies",
  },
  Tailnet: { plural: "Tailnets", icon: Globe, key: "t", broken: null },
  DNSConfig: { plural: "DNSConfigs", title: "DNS", icon: Signpost, key: "d", broken: "brokenDnsConfigs" },
};

export const shownKinds = Object.keys(kindTable) as ShownKind[];

/** These kinds share the Services pages. */
export const serviceKinds = Object.keys(serviceEntries) as ServiceKind[];

export const isServiceKind = (kind?: string): kind is ServiceKind =>
  serviceKinds.some((each) => each === kind);

export const hidesServices = (hidden: ListedKind[]): boolean => hidden.some(isServiceKind);
