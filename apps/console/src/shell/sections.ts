import {
  Boxes,
  Container,
  Globe,
  LayoutDashboard,
  type LucideIcon,
  Router,
  ScrollText,
  Signpost,
  SlidersHorizontal,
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

export const sections: Section[] = [
  { label: "Overview", path: "/", icon: LayoutDashboard, key: "o", group: "Health", scoped: true },
  { label: "Services", path: "/services", icon: Waypoints, key: "s", group: "Health", scoped: true },
  { label: "Proxies", path: "/proxies", icon: Container, key: "p", group: "Health", scoped: true },
  { label: "ProxyGroups", path: "/proxy-groups", icon: Boxes, key: "r", group: "Health", scoped: true },
  { label: "Connectors", path: "/connectors", icon: Router, key: "n", group: "Health", scoped: true },
  { label: "Tailnets", path: "/tailnets", icon: Globe, key: "t", group: "Health", scoped: false },
  { label: "DNS", path: "/dns", icon: Signpost, key: "d", group: "Health", scoped: false },
  {
    label: "ProxyClasses",
    path: "/proxy-classes",
    icon: SlidersHorizontal,
    key: "c",
    group: "Configuration",
    scoped: false,
  },
  { label: "Audit log", path: "/audit", icon: ScrollText, key: "a", group: "Configuration", scoped: false },
];

export function hrefOf({ path, scoped }: Section, tailnet: string | undefined): string {
  return withQuery(path, { tailnet: scoped ? tailnet : undefined });
}
