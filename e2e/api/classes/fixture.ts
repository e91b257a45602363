// These tests check the API for ProxyClasses. They share a cluster and an API.

import { proxyClasses } from "@taildeck/reconcile/crds";
import { statefulSets } from "@taildeck/reconcile/kubernetes";
import { expect } from "vitest";
import { stringify } from "yaml";
import { classWithPod, loadBalancer, usingClass } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { currentSuite } from "../../support/scope.ts";
import { useCluster } from "../../support/vitest.ts";
import { useApi } from "../support/api.ts";

const suite = currentSuite();
export const cluster = await useCluster(
  {
    operator: { PROXY_DEFAULT_CLASS: "subject", PROXY_PRIORITY_CLASS_NAME: "system-cluster-critical" },
    users: { editor: [], nobody: [] },
  },
  suite,
);
export const api = await useApi(cluster, {}, suite);
export const admin = api.as("admin");

export const inZone = (name, zone) => stringify(classWithPod(name, { labels: { zone } }));
export const save = (name, yaml, options) => admin.proxyClasses.save.mutate({ name, yaml, ...options });
export const preview = (yaml) => admin.proxyClasses.preview.mutate({ yaml });
export const zoneOf = async (name) =>
  (await cluster.get(proxyClasses, name)).spec.statefulSet.pod.labels.zone;
export const failure = (code, message) => ({ data: { code }, message: expect.stringMatching(message) });

export const whenReady = (name) =>
  eventually(async () => {
    const detail = await admin.proxyClasses.get.query({ name });
    expect(detail.ready).toBe(true);
    return detail;
  });

export const expectHistory = (name, expected) =>
  eventually(async () => {
    const { items } = await admin.revisions.list.query({ name });
    expect(items.reverse().map(({ action, author }) => `${action} by ${author}`)).toEqual(expected);
  });

/** Creates a Service that uses the class, and returns a function that reads its StatefulSet. */
export async function attachService(name) {
  await cluster.create(loadBalancer(`shop/${name}`, usingClass(name)));
  const proxy = async () =>
    (await cluster.list(statefulSets, "tailscale", `tailscale.com/parent-resource=${name}`))[0];
  await eventually(async () => expect((await admin.proxies.list.query({ proxyClass: name })).total).toBe(1));
  return proxy;
}
