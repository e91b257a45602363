// Deliberate differences that turn up in many scenarios. One that a scenario provokes is declared in its own file.
import { isEqual } from "es-toolkit";
import { type Difference, lineMatches } from "./diff.ts";
import type { Snapshot } from "./observer.ts";

export type Snapshots = Record<"official" | "taildeck", Snapshot>;
type Explains = (difference: Difference, snapshots: Snapshots) => boolean;

const lines =
  (...patterns: string[]): Explains =>
  (difference) =>
    patterns.some((pattern) => lineMatches(pattern, difference));

/** The NodePort Services, and exactly what they add to a group's env, config and status. */
const staticEndpoints: Explains = (difference, snapshots) => {
  const { object, path, official, taildeck } = difference;
  const group = object.match(/([a-z\d-]+?)(-\d+-(config|nodeport))?$/)?.[1];
  if (!snapshots.official[`Service tailscale/${group}-0-nodeport`]) return false;
  if (path === "spec.template.spec.containers.0.env")
    return isEqual(
      (official as { name: string }[]).filter(({ name }) => name !== "PORT"),
      taildeck,
    );
  if (path === "data.cap-106.hujson")
    return String(official).replace(/,"StaticEndpoints":\[.*?\]/, "") === taildeck;
  return lines(
    "Service tailscale/*-nodeport: only official",
    "ProxyGroup * status.devices.*.staticEndpoints: * => (absent)",
  )(difference, snapshots);
};

/** By their names in docs/compatibility.md. */
export const generalDifferences: Record<string, Explains> = {
  "no-operator-node": lines(
    "Device tailscale-operator: only official",
    "Secret tailscale/operator: only official",
    "AuthKey tag:k8s-operator: only official",
  ),
  "own-records": lines(
    "ConfigMap tailscale/taildeck-operator: only Taildeck",
    "ConfigMap tailscale/taildeck-ledger-*: only Taildeck",
    "StatefulSet * metadata.annotations.taildeck/proxy-class-keys: (absent) => *",
    "Service tailscale/* metadata.annotations.taildeck/replaced-spec: (absent) => *",
  ),
  "version-annotation": lines(
    "StatefulSet * metadata.annotations.tailscale.com/operator-last-version: (absent) => v*",
  ),
  "reserved-keys": lines(
    "StatefulSet * metadata.annotations.tailscale.com/operator-last-version: * => v*",
    "StatefulSet * metadata.annotations.taildeck/proxy-class-keys: * => {*}",
    "StatefulSet * spec.template.metadata.annotations.tailscale.com/operator-last-version: * => (absent)",
    "StatefulSet * spec.template.metadata.annotations.taildeck/proxy-class-keys: * => (absent)",
  ),
  "leaves-specs-alone": lines(
    "ProxyClass * spec.statefulSet.pod.tailscale*Container.resources: {} => (absent)",
  ),
  "described-keys": lines("AuthKey * described: false => true"),
  "more-conditions": lines(
    "Service * status.conditions.TailscaleProxyRunning: (absent) => *",
    "Service * status.conditions.TailscaleServicePublished: (absent) => True Published: *",
    "Service * status.conditions.TailscaleIngressSvcValid: (absent) => True IngressSvcValid: IngressSvcValid",
    "* status.conditions.TailscaleWarnings: (absent) => True AttentionNeeded: *",
  ),
  "more-events": lines("Event *: only Taildeck"),
  "no-metrics-services": lines("Service tailscale/*-metrics: only official"),
  "no-static-endpoints": staticEndpoints,
};
