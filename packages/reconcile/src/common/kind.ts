import { compact } from "es-toolkit";
import type { z } from "zod";
import type { ObjectName } from "../kubernetes/objects.ts";
import type { Resource } from "../kubernetes/resources.ts";
import type { KubeObject } from "../kubernetes/types.ts";
import type { OperatorSettings } from "./settings.ts";

/**
 * The one description of a kind of object that users write and the operator acts on.
 * The console imports these, so a description must import no planner and nothing of Node's.
 */
export interface Kind<T extends KubeObject = KubeObject, Name = string, ListName = string> {
  name: Name;
  /** Caches and snapshots keep the kind's objects under this name. */
  listName: ListName;
  /** Where it lives in the Kubernetes API, which is also what RBAC is asked about. */
  resource: Resource<T>;
  isNamespaced: boolean;
  /** The path of an object's page in the console. */
  pageOf(name: ObjectName): string;
  /** This is absent for a kind that Kubernetes itself defines. */
  crd?: { schema: z.ZodType; shortNames?: string[]; columns: PrinterColumn[] };
}

/** A kind whose objects can have proxies: a StatefulSet in which every replica is a device on a tailnet. */
export interface ProxyKind<T extends KubeObject = KubeObject, Name = string, ListName = string>
  extends Kind<T, Name, ListName> {
  parentLabels: ParentLabelRule;
  /** Whether its children have owner references. If not, the operator itself stops those of an object that vanishes. */
  isGarbageCollected: boolean;
  /** Whether its devices are kept in the ledger, since they could not always be found again from its Secrets. */
  recordsDevices: boolean;
  /** This is absent for a kind that no ProxyClass applies to. */
  classNameOf?(object: T, settings: Pick<OperatorSettings, "defaultProxyClass">): string | undefined;
  /** The Tailnet of the object's own proxies. One that is served by a ProxyGroup is on that group's. */
  tailnetOf(object: T): string;
  tagsOf(object: T, settings: Pick<OperatorSettings, "proxyTags">): string[];
  replicasOf(object: T): number;
}

/** How the labels of a child name its parent. */
export interface ParentLabelRule {
  type: string;
  /** A cluster-scoped kind sets this if its children have the namespace label all the same. */
  namespace?: "";
}

interface PrinterColumn {
  name: string;
  type: string;
  jsonPath: string;
}

export const ageColumn = { name: "Age", type: "date", jsonPath: ".metadata.creationTimestamp" };

export const textColumn = (name: string, jsonPath: string) => ({ name, type: "string", jsonPath });

export const statusColumn = (conditionType: string) =>
  textColumn("Status", `.status.conditions[?(@.type == "${conditionType}")].reason`);

/** Makes a `pageOf`. Names are encoded, because the default tailnet's has brackets. */
export const pageUnder =
  (path: string) =>
  ({ namespace, name }: ObjectName): string =>
    [path, ...compact([namespace, name]).map(encodeURIComponent)].join("/");
