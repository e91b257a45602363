import type { Report, ReportedCondition } from "@taildeck/reconcile/common";
import type { ProxyGroup } from "@taildeck/reconcile/crds";
import type { ReplicaServices } from "@taildeck/reconcile/kinds/proxy-group";
import type { ConfigMap } from "@taildeck/reconcile/kubernetes";
import type { Enqueue } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import type { Writer } from "../../runtime/writer.ts";

/** What one `spec.type` adds to the replicas that every ProxyGroup has. */
export interface GroupType {
  watches(enqueue: Enqueue, enqueueInBatch: (name: string) => void): void;
  /**
   * Brings what the group serves up to date in the objects that exist. It needs no class, and is not stopped by the
   * tailnet. It also runs while the group is being deleted, since its Services' cleanup waits for their entries to go.
   */
  syncContents(pass: Pass<ProxyGroup>): Promise<GroupContents>;
  /** What it serves now, whatever has become of the latest spec. */
  serving?(group: ProxyGroup): Report;
  whilePaused?(pass: Pass<ProxyGroup>): Promise<void>;
  /** This runs once the replicas are gone. */
  tearDown?(pass: Pass<ProxyGroup>): Promise<void>;
  onDeleted?(name: string, writer: Writer): Promise<unknown>;
}

/** What the rest of the pass has to know of what the group serves. */
export interface GroupContents {
  /** This is absent if the Pods mount no ConfigMap. */
  configMap?(): ConfigMap;
  configOf?(ordinal: number): ReplicaServices | undefined;
  /** What keeps a group whose replicas all run from being ready, if anything does. */
  awaited?(): ReportedCondition | undefined;
  needsRetry?: boolean;
}
