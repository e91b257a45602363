import { hash } from "node:crypto";
import { events, type KubeObject } from "@taildeck/reconcile/kubernetes";
import type { KubeClient } from "./client.ts";
import { ignoreStatus } from "./errors.ts";

/** Raises a Warning Event. Its name is a hash of the message and the object's version, so a retry adds no second one. */
export async function raiseWarning(
  client: KubeClient,
  { apiVersion, kind, metadata }: KubeObject,
  { component, reason, message }: { component: string; reason: string; message: string },
): Promise<void> {
  const { name, namespace, uid, resourceVersion } = metadata;
  const digest = hash("sha256", [uid, resourceVersion, reason, message].join("\n")).slice(0, 16);
  const now = new Date().toISOString();
  const event = {
    metadata: {
      name: `${name.slice(0, 200).replace(/[.-]+$/, "")}.${digest}`,
      namespace: namespace ?? "default",
    },
    involvedObject: { apiVersion, kind, name, namespace, uid, resourceVersion },
    type: "Warning",
    reason,
    message,
    source: { component },
    reportingComponent: component,
    count: 1,
    firstTimestamp: now,
    lastTimestamp: now,
  };
  await client.create(events, event).catch(ignoreStatus(409));
}
