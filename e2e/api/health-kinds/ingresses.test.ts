import { ingresses, secrets, services } from "@taildeck/reconcile/internal/kubernetes/resources";
import { toBase64 } from "@taildeck/reconcile/kubernetes";
import { certificateFor } from "@taildeck/sandbox";
import { mapValues } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { backend, haService, ingress, proxyGroup, service, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { diagnose, saying } from "../support/health.ts";
import {
  admin,
  api,
  cluster,
  createIngress,
  domain,
  fails,
  healthy,
  hopsOf,
  node,
  tailnet,
  verdict,
} from "./fixture.ts";

const { childrenOf, event } = observe(cluster);
const ofService = diagnose(api);

const rules = (path, to, host) => [{ host, http: { paths: [{ path, pathType: "Prefix", backend: to }] } }];
const store = (secret, values) =>
  cluster.patch(secrets, `tailscale/${secret}`, { data: mapValues(values, toBase64) });

describe.concurrent("an Ingress", () => {
  test("the standalone sample shows its path, and its certificate once there is one", async () => {
    await cluster.applyExample("ingress.yaml");
    const detail = await healthy("default/notes");
    expect(detail).toMatchObject({
      mode: "ingress",
      dnsName: domain("notes"),
      certificate: { state: "absent" },
    });
    expect(hopsOf(detail)).toEqual([
      "tailnet Healthy",
      "replica Healthy",
      "certificate Unknown",
      "ingress Healthy",
      "backend Healthy",
    ]);

    await store(`${detail.proxy}-0`, { "acme-account.key.pem": "key" });
    await fails("default/notes", "Down/CertificatePending", ["certificate"], { serving: false });

    const { "tls.crt": certificate } = await certificateFor(domain("notes"));
    await store(`${detail.proxy}-0`, { [`${domain("notes")}.crt`]: certificate });
    await verdict("default/notes", "Healthy/Healthy", { certificate: { state: "valid" } });
  });

  test("the HA sample shows its path and certificate, and is no orphan", async () => {
    await cluster.applyExample("ha-ingress.yaml");
    const detail = await healthy("default/portal");
    expect(detail).toMatchObject({
      mode: "ha-ingress",
      ports: [{ port: 443 }, { port: 80 }],
      certificate: { domain: domain("portal"), state: "valid" },
    });
    expect(hopsOf(detail)).toEqual(
      ["tailnet", "tailscaleService", "replica", "replica", "certificate", "ingress", "backend"].map(
        (kind) => `${kind} Healthy`,
      ),
    );

    // Its spec no longer shows the name that it holds.
    await cluster.patch(ingresses, "default/portal", { spec: { tls: [{ hosts: ["one", "two"] }] } });
    await fails("default/portal", "Degraded/InvalidIngress", ["ingress"], { serving: true, applied: false });
    const { items } = await admin.tailnets.unserved.query({ name: "(default)" });
    expect(items.map(({ name }) => name)).not.toContain("svc:portal");
  });

  describe.for([
    ["alone", undefined],
    ["grouped", "ingress"],
  ])("%s", ([namespace, group]) => {
    test("made before its backend, which then lacks endpoints", async () => {
      const key = `${namespace}/cart`;
      await cluster.create(ingress(key, { group }));
      await fails(key, "Down/NoValidPaths", ["ingress"], saying('"cart" not found'));
      await cluster.create(service(key));
      await fails(key, "Down/NoReadyEndpoints", ["backend"]);
      await cluster.create(workload(key));
      await healthy(key);
      await cluster.delete(services, key);
      await fails(key, "Down/NoValidPaths", ["ingress"], { serving: false });
    });

    test("a rule for another host, and then a port that the Service lacks", async () => {
      const key = `${namespace}/store-${namespace}`;
      const name = `store-${namespace}`;
      const edit = (spec) => cluster.patch(ingresses, key, { spec });
      await createIngress(key, {
        group,
        spec: { defaultBackend: undefined, rules: rules("/", backend(name), "store.example.org") },
      });
      await fails(key, "Down/NoValidPaths", ["ingress"], saying("store.example.org"));
      await event(
        ingress(key),
        "InvalidIngressBackend",
        `"store.example.org" ignored, unsupported; remove the rule's host`,
      );
      await edit({ defaultBackend: backend(name) });
      await fails(key, "Degraded/PathDropped", ["ingress"], { serving: true, applied: false });
      await edit({ defaultBackend: backend(name, 8080), rules: null });
      await fails(key, "Down/BackendPortMissing", ["backend"]);
    });

    test("deletion waits out a 500 and says so, and what the admin console has deleted counts as done", async () => {
      const host = `old-${namespace}`;
      const key = `${namespace}/${host}`;
      await createIngress(key, { group });
      await healthy(key);
      const remote = group ? `svc:${host}` : tailnet.deviceNamed(host).nodeId;
      const mend = tailnet.fail({ route: ["deleteDevice", "deleteService"], pathIncludes: remote });
      await cluster.delete(ingresses, key);
      await event(ingress(key), group ? "ControlUnavailable" : "ProxyFailed", "(500)");
      await verdict(key, "Degraded/StuckDeleting", saying("(500)"));

      if (group) tailnet.deleteService(remote);
      else tailnet.devices.delete(remote);
      mend();
      await cluster.gone(ingresses, key);
      expect(await childrenOf(key)).toEqual([]);
    });
  });

  test("a certificate that does not come, and the way out", async () => {
    await cluster.create(proxyGroup("slow-ca", { replicas: 1 }));
    await eventually(async () =>
      expect((await admin.proxyGroups.get.query({ name: "slow-ca" })).health.status).toBe("Healthy"),
    );
    node.freeze("tailscale/slow-ca-0", "certificates");
    await createIngress("tls/late", { group: "slow-ca" });
    await fails("tls/late", "Down/CertificatePending", ["certificate"], {
      health: {
        fix: expect.stringContaining("http-endpoint: enabled"),
        since: expect.stringMatching(/^\d{4}-/),
      },
    });
    await cluster.patch(ingresses, "tls/late", {
      metadata: { annotations: { "tailscale.com/http-endpoint": "enabled" } },
    });
    await fails("tls/late", "Degraded/CertificatePending", ["certificate"], { serving: true });
    node.thaw("tailscale/slow-ca-0");
    await healthy("tls/late");
  });

  test("a certificate that ages, or is for another name; its key never shows", async () => {
    await createIngress("tls/old", { group: "ingress" });
    await healthy("tls/old");
    for (const [name, days, expected] of [
      [domain("old"), 5, "Degraded/CertificateExpiring"],
      [domain("old"), -1, "Down/CertificateExpired"],
      [domain("other"), 90, "Down/CertificateInvalid"],
    ]) {
      const pair = await certificateFor(name, days);
      await store(domain("old"), pair);
      const detail = await fails("tls/old", expected, ["certificate"]);
      expect(JSON.stringify(detail)).not.toContain(pair["tls.key"]);
    }
  });

  test("a tailnet without HTTPS", async () => {
    const { tailnet: plain } = await cluster.addTailnet("plain");
    plain.httpsEnabled = false;
    await cluster.create(proxyGroup("plain", { tailnet: "plain", replicas: 1 }));
    await createIngress("tls/plain", { group: "plain" });
    await fails("tls/plain", "Down/HTTPSNotEnabled", ["certificate"], { tailnet: "plain" });
  });

  test("a Service and an Ingress of one name that ask for one hostname", async () => {
    const annotations = { "tailscale.com/hostname": "twin" };
    await cluster.create(workload("twins/twin"), haService("twins/twin", "ingress", { annotations }));
    await ofService.healthy("twins/twin");
    await cluster.create(ingress("twins/twin", { host: "twin", group: "ingress" }));
    await fails("twins/twin", "Down/DuplicateHostname", ["ingress"], {
      conflictsWith: { kind: "Service", name: "twin" },
    });
    await ofService.healthy("twins/twin");

    const rename = (hostname) =>
      cluster.patch(services, "twins/twin", {
        metadata: { annotations: { "tailscale.com/hostname": hostname } },
      });
    await rename("twin-tcp");
    await healthy("twins/twin");
    await rename("twin");
    await ofService.fails("twins/twin", "Degraded/DuplicateHostname", ["service"], {
      conflictsWith: { kind: "Ingress" },
    });
  });

  test("tags that the operator does not own", async () => {
    const annotations = { "tailscale.com/tags": "tag:foreign" };
    await createIngress("tags/own", { annotations });
    await createIngress("tags/shared", { annotations, group: "ingress" });
    await fails("tags/own", "Down/ProvisioningFailed", ["Proxy"], saying("tag:foreign"));
    await fails("tags/shared", "Down/ControlRefused", ["tailscaleService"], saying("tag:foreign"));
  });

  test("a name too long for a label", async () => {
    const name = `a.${"long".repeat(30)}`;
    await cluster.create(
      workload("long/web"),
      service("long/web"),
      ingress(`long/${name}`, { spec: { defaultBackend: backend("web") } }),
    );
    const { proxy } = await healthy(`long/${name}`);
    expect((await admin.proxies.get.query({ name: proxy })).parent.name).toBe(name);
  });

  test("one of another class is listed only if it seems meant for a tailnet", async () => {
    const spec = { ingressClassName: "nginx" };
    await cluster.create(
      ingress("class/theirs", { spec }),
      ingress("class/meant", { spec, group: "ingress" }),
    );
    await fails("class/meant", "Down/NotSelected", ["ingress"]);
    expect((await admin.services.list.query({ namespace: "class" })).total).toBe(1);
  });
});
