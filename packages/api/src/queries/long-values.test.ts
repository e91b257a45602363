import { Annotation, IngressAnnotation } from "@taildeck/reconcile/internal/common/names";
import { expect, test } from "vitest";
import { offlineApi } from "../testing/offline-api.ts";

const long = "x".repeat(200_000);
const keys = [...Object.values(Annotation), ...Object.values(IngressAnnotation)];
const group = (type) => ({ [Annotation.proxyGroup]: type });
const exposed = { [Annotation.expose]: "true" };
const egress = { [Annotation.tailnetIp]: "100.64.0.9" };
const clusterIp = { clusterIP: "10.0.0.1", clusterIPs: ["10.0.0.1"] };
const ingress = { ingressClassName: "tailscale" };

test.for([
  ["a standalone Service", "Service", exposed, clusterIp],
  ["a Service on a group", "Service", { ...exposed, ...group("ingress") }, clusterIp],
  ["a standalone egress Service", "Service", egress, { type: "ExternalName" }],
  ["an egress Service on a group", "Service", { ...egress, ...group("egress") }, { type: "ExternalName" }],
  ["a standalone Ingress", "Ingress", {}, ingress],
  ["an Ingress on a group", "Ingress", group("ingress"), ingress],
])("no annotation of 200 kB is shown whole for %s", async ([, kind, annotations, spec]) => {
  const { caches, diagnose, as } = offlineApi();
  for (const type of ["ingress", "egress"])
    caches.proxyGroups.wrote({ metadata: { name: type, uid: type }, spec: { type } });
  const cache = kind === "Service" ? caches.services : caches.ingresses;
  const name = { namespace: "shop", name: "web" };
  const copied = [];
  for (const key of keys) {
    const metadata = {
      ...name,
      uid: key,
      creationTimestamp: "2026-01-01T00:00:00Z",
      annotations: { ...annotations, [Annotation.proxyClass]: "c", [key]: long },
    };
    cache.wrote({ metadata: { ...metadata, finalizers: ["tailscale.com/finalizer"] }, spec });
    await diagnose();
    const shown = await as().services.get({ ...name, kind });
    if (JSON.stringify(shown).includes("x".repeat(1_100))) copied.push(key);
  }
  expect(copied).toEqual([]);
});
