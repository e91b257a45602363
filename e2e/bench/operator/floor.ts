// The least that publishes HA Services on the group "ingress": no ledger, no conditions, no retry and no second look.
import { readFileSync } from "node:fs";
import { KubeClient, loadKubeConfig } from "@taildeck/kube";
import { configMaps, secrets, services, textOf, toBase64 } from "@taildeck/reconcile/kubernetes";
import pLimit from "p-limit";
import { request } from "undici";

// Taildeck's defaults.
const control = pLimit(16);
const kubernetes = pLimit(32);

const { OPERATOR_LOGIN_SERVER, CLIENT_ID_FILE, CLIENT_SECRET_FILE } = process.env;
const kube = new KubeClient(loadKubeConfig(), "floor");
const own = (name: string) => ({ namespace: "tailscale", name });

async function callControl(method: string, path: string, headers: object, body?: string) {
  const response = await request(`${OPERATOR_LOGIN_SERVER}/api/v2${path}`, { method, headers, body });
  return response.body.json();
}

async function stateShows(replica: string, resourceVersion: string, holds: (data: object) => boolean) {
  const scope = { namespace: "tailscale", fieldSelector: `metadata.name=${replica}` };
  const events = await kube.watch(secrets, scope, {
    resourceVersion,
    seconds: 600,
    signal: new AbortController().signal,
  });
  for await (const { object } of events) if (object.data && holds(object.data)) return;
}

const { items } = await kube.list(services, { namespace: "bench" });
const credentials = new URLSearchParams({
  grant_type: "client_credentials",
  client_id: readFileSync(CLIENT_ID_FILE, "utf8"),
  client_secret: readFileSync(CLIENT_SECRET_FILE, "utf8"),
});
const form = { "content-type": "application/x-www-form-urlencoded" };
const { access_token } = await callControl("POST", "/oauth/token", form, credentials.toString());
const headers = { authorization: `Bearer ${access_token}`, "content-type": "application/json" };
console.log("started");

const published = await Promise.all(
  items.map(async ({ metadata, spec }) => {
    const finalizers = ["tailscale.com/service-pg-finalizer"];
    await kubernetes(() => kube.patch(services, metadata, { metadata: { finalizers } }));
    const name = `svc:${metadata.namespace}-${metadata.name}`;
    const path = `/tailnet/-/vip-services/${name}`;
    const { addrs } = await control(async () => {
      // Without this read, a write could replace somebody else's Service.
      await callControl("GET", path, headers);
      return callControl(
        "PUT",
        path,
        headers,
        JSON.stringify({ name, ports: ["do-not-validate"], tags: ["tag:k8s"] }),
      );
    });
    return { metadata, name, TailscaleServiceIP: addrs[0], ClusterIP: spec.clusterIP };
  }),
);

const names = published.map(({ name }) => name);
const routes = Object.fromEntries(
  published.map(({ name, TailscaleServiceIP, ClusterIP }) => [
    name,
    { IPv4Mapping: { TailscaleServiceIP, ClusterIP } },
  ]),
);
const binaryData = { "ingress-config.json": toBase64(JSON.stringify(routes)) };
const written = await kube.patch(configMaps, own("ingress-ingress-config"), { binaryData });

// One advertising replica is enough for an address.
await Promise.any(
  ["ingress-0", "ingress-1"].map(async (replica) => {
    const last = JSON.stringify(names.at(-1));
    await stateShows(replica, written.metadata.resourceVersion, (data) =>
      textOf(data, "ingress-config.json")?.includes(last),
    );
    const config = JSON.parse(
      textOf((await kube.get(secrets, own(`${replica}-config`))).data, "cap-106.hujson"),
    );
    const data = { "cap-106.hujson": toBase64(JSON.stringify({ ...config, AdvertiseServices: names })) };
    const { metadata } = await kube.patch(secrets, own(`${replica}-config`), { data });
    await stateShows(replica, metadata.resourceVersion, (data) =>
      textOf(data, textOf(data, "_current-profile"))?.includes(last),
    );
  }),
);

await kubernetes.map(published, ({ metadata, TailscaleServiceIP: ip }) =>
  kube.patch(
    services,
    metadata,
    { status: { loadBalancer: { ingress: [{ ip }] } } },
    { subresource: "status" },
  ),
);
