import {
  Boxes,
  Container,
  Globe,
  KeyRound,
  LayoutDashboard,
  type LucideIcon,
  RadioTower,
  Router,
  ScrollText,
  ShieldCheck,
  Signpost,
  SlidersHorizontal,
  Video,
  Waypoints,
} from "lucide-react";
import { withQuery } from "@/routes.ts";

export interface Section {
  label: string;
  path: string;
  icon: LucideIcon;
  /** Pressed after `g`. */
  key: string;
  group: "Health" | "Configuration";
  /** Whether the tailnet picker narrows it. */
  scoped: boolean;
}

export const sections = {
  overview: { label: "Overview", path: "/", icon: LayoutDashboard, key: "o", group: "Health", scoped: true },
  services: {
    label: "Services",
    path: "/services",
    icon: Waypoints,
    key: "s",
    group: "Health",
    scoped: true,
  },
  proxies: { label: "Proxies", path: "/proxies", icon: Container, key: "p", group: "Health", scoped: true },
  proxyGroups: {
    label: "ProxyGroups",
    path: "/proxy-groups",
    icon: Boxes,
    key: "r",
    group: "Health",
    scoped: true,
  },
  connectors: {
    label: "Connectors",
    path: "/connectors",
    icon: Router,
    key: "n",
    group: "Health",
    scoped: true,
  },
  peerRelays: {
    label: "PeerRelays",
    path: "/peer-relays",
    icon: RadioTower,
    key: "l",
    group: "Health",
    scoped: true,
  },
  recorders: { label: "Recorders", path: "/recorders", icon: Video, key: "e", group: "Health", scoped: true },
  tailnets: { label: "Tailnets", path: "/tailnets", icon: Globe, key: "t", group: "Health", scoped: false },
  dns: { label: "DNS", path: "/dns", icon: Signpost, key: "d", group: "Health", scoped: false },
  proxyClasses: {
    label: "ProxyClasses",
    path: "/proxy-classes",
    icon: SlidersHorizontal,
    key: "c",
    group: "Configuration",
    scoped: false,
  },
  policies: {
    label: "ProxyGroupPolicies",
    path: "/proxy-group-policies",
    icon: ShieldCheck,
    key: "y",
    group: "Configuration",
    scoped: false,
  },
  audit: {
    label: "Audit log",
    path: "/audit",
    icon: ScrollText,
    key: "a",
    group: "Configuration",
    scoped: false,
  },
  sessions: {
    label: "Sessions",
    path: "/sessions",
    icon: KeyRound,
    key: "i",
    group: "Configuration",
    scoped: false,
  },
} satisfies Record<string, Section>;

export function hrefOf({ path, scoped }: Section, tailnet: string | undefined): string {
  return withQuery(path, { tailnet: scoped ? tailnet : undefined });
}
