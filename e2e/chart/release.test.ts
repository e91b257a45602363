// One release's life on a real API server, following the manual's own commands. Each test starts where the last ended.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { secrets } from "@taildeck/reconcile/kubernetes";
import { chartDirectory, repositoryRoot, startSandbox } from "@taildeck/sandbox";
import { afterAll, expect, test } from "vitest";
import { proxyClass, proxyGroup, secret } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { samplesIn } from "../support/manual.ts";

const { controlPlane, workspace, kube, stop } = await startSandbox();
afterAll(stop);

cpSync(chartDirectory, workspace.path("deploy/chart"), { recursive: true });
workspace.write("values.yaml", samplesIn("install.md#3-install-the-chart", "yaml")[0]);
for (const file of ["client_id", "client_secret"]) workspace.write(file, "example");

const sh = (script, input) => controlPlane.run("bash", ["-eo", "pipefail", "-c", `cd\n${script}`], input);
const follow = (place) => sh(samplesIn(place, "sh").join(""));
const upgrade = (flags) =>
  sh(`helm upgrade --install taildeck deploy/chart -n tailscale -f values.yaml ${flags}`);
const create = (...items) =>
  sh("kubectl create -f -", JSON.stringify({ apiVersion: "v1", kind: "List", items }));
const get = async (what) => JSON.parse(await sh(`kubectl get -n tailscale -o json ${what}`));

/** Fails if one is missing or on its way out. */
async function uidsOf(what) {
  const { items } = await get(what);
  expect(items.filter(({ metadata }) => metadata.deletionTimestamp)).toEqual([]);
  return items.map(({ metadata }) => metadata.uid);
}

const kept = `crd/proxygroups.tailscale.com proxygroup/edge proxyclass/small ingressclass/tailscale \
  sa/proxies role/proxies rolebinding/proxies sa/operator secret/operator-oauth pvc/taildeck-console`;
let keptUids;

test("an install stops beforehand if nothing can provide the console's volume", async () => {
  const tryInstall = (flags = "") => upgrade(`--dry-run=server --set installCRDs=false ${flags}`);
  const named = (name) => `--set console.persistence.storageClassName=${name}`;
  await expect(tryInstall()).rejects.toThrow(
    "has no default StorageClass, so the console would stay Pending",
  );

  await create(
    {
      apiVersion: "storage.k8s.io/v1",
      kind: "StorageClass",
      metadata: { name: "gp2" },
      provisioner: "example.com/disk",
    },
    {
      apiVersion: "v1",
      kind: "PersistentVolume",
      metadata: { name: "by-hand" },
      spec: {
        storageClassName: "manual",
        capacity: { storage: "2Gi" },
        accessModes: ["ReadWriteOnce"],
        hostPath: { path: "/data" },
      },
    },
  );
  await expect(tryInstall()).rejects.toThrow("Set console.persistence.storageClassName to one of gp2");
  await expect(tryInstall(named("gp3"))).rejects.toThrow("has no StorageClass gp3");
  for (const flags of [named("gp2"), named("manual"), "--set console.persistence.enabled=false"])
    await tryInstall(flags);
  await sh("kubectl annotate storageclass gp2 storageclass.kubernetes.io/is-default-class=true");
});

test("it installs, and the manual's token is an admin's", async () => {
  const output = await follow("install.md#3-install-the-chart");
  expect(output).toContain("kubectl port-forward");
  expect(output).not.toContain("WARNING");
  expect((await get("deployment taildeck-operator")).status.readyReplicas).toBe(2);
  expect((await get("pdb taildeck-operator")).spec.maxUnavailable).toBe(1);

  await sh("kubectl wait --for=condition=Established crd --all");
  await create(proxyGroup("edge"), proxyClass("small"));
  keptUids = await uidsOf(kept);

  const token = (await follow("install.md#4-sign-in")).trim().split("\n").at(-1);
  await eventually(() => sh(`kubectl --token=${token} auth can-i update proxyclasses`));
});

test("a proxy may write its own Secret and no other", async () => {
  const account = { namespace: "tailscale", name: "proxies" };
  await create(secret("tailscale/ts-web-0", {}), {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { namespace: "tailscale", name: "ts-web-0" },
    spec: { serviceAccountName: "proxies", containers: [{ name: "tailscale", image: "tailscale" }] },
  });
  const proxy = controlPlane.connect(await controlPlane.serviceAccountToken({ ...account, pod: "ts-web-0" }));
  const write = (name, dryRun) =>
    proxy.patch(
      secrets,
      { namespace: "tailscale", name },
      { stringData: { key: "state" } },
      { query: { dryRun } },
    );
  await eventually(() =>
    expect(write("operator-oauth", "All")).rejects.toThrow("only the Secret that has its Pod's name"),
  );
  expect((await write("ts-web-0")).data).toHaveProperty("key");
  await expect(proxy.list(secrets, account)).rejects.toThrow("forbidden");
});

test("with the manual's options, the restricted level admits its Pods and refuses a proxy", async () => {
  await sh("kubectl label namespace tailscale --overwrite pod-security.kubernetes.io/enforce=restricted");
  await eventually(() =>
    expect(
      sh("kubectl run proxy -n tailscale --image=tailscale --privileged --dry-run=server"),
    ).rejects.toThrow('violates PodSecurity "restricted'),
  );
  await create(secret("tailscale/taildeck-oidc", { client_secret: "example" }));
  await sh("kubectl create configmap company-ca -n tailscale --from-literal=ca.crt=example");
  const files = [
    "on-the-tailnet-with-single-sign-on",
    "postgresql",
    "proxies-certificate-authorities-and-metrics",
  ].map((anchor) => workspace.write(`${anchor}.yaml`, samplesIn(`install.md#${anchor}`, "yaml")[0]));
  // The sandbox has none of the Prometheus Operator's CRDs.
  const notes = await upgrade(
    `-f ${files} --set metrics.enabled=true,metrics.serviceMonitor.enabled=false,metrics.prometheusRule.enabled=false`,
  );
  expect(notes).toContain("enforces the Pod Security level restricted");
  await sh("kubectl rollout status -n tailscale deployment");
  const { items } = await get("deployments");
  expect(items.map(({ status }) => [status.observedGeneration, status.updatedReplicas])).toEqual([
    [2, 2],
    [2, 2],
  ]);
  expect((await get("ingress taildeck-console")).spec.tls).toEqual([{ hosts: ["taildeck"] }]);
});

test("an upgrade updates a changed CRD, and a rollback restores it", async () => {
  const file = workspace.path("deploy/chart/files/crds/proxygroups.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace("- pg\n", "- pg\n      - groups\n"));
  const shortNames = async () => (await get("crd proxygroups.tailscale.com")).spec.names.shortNames;
  await follow("install.md#upgrade");
  expect(await shortNames()).toEqual(["pg", "groups"]);
  await follow("operations.md#routine-changes");
  expect(await shortNames()).toEqual(["pg"]);
});

test("an upgrade leaves alone a CRD that an earlier takeover left behind, until it is handed over", async () => {
  const crd = "crd recorders.tailscale.com";
  await sh(`kubectl annotate ${crd} --overwrite meta.helm.sh/release-name=official`);
  expect(await upgrade("")).toContain("The CRDs of recorders belong to another install");
  await follow("install.md#crds-of-another-install");
  expect(await sh("helm get manifest taildeck -n tailscale")).toContain("name: recorders.tailscale.com");
});

test("on OpenShift the notes name the SCC that proxies need", async () => {
  await create({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "stubs.security.openshift.io" },
    spec: {
      group: "security.openshift.io",
      scope: "Cluster",
      names: { kind: "Stub", plural: "stubs" },
      versions: [
        { name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } },
      ],
    },
  });
  await eventually(async () =>
    expect(await upgrade("--dry-run=server")).toContain("add-scc-to-user privileged -n tailscale -z proxies"),
  );
  await sh("kubectl delete crd stubs.security.openshift.io");
});

test("the console can be stopped for a copy of its volume", async () => {
  await follow("operations.md#the-consoles-database");
  expect((await get("deployment taildeck-console")).spec).toMatchObject({
    replicas: 1,
    strategy: { type: "Recreate" },
  });
});

test("turning off the CRDs or the operator, uninstalling and reinstalling lose nothing", async () => {
  await upgrade("--set installCRDs=false,console.enabled=false");
  await upgrade("--set operatorConfig.enabled=false");
  expect(await uidsOf(kept)).toEqual(keptUids);
  await upgrade("--reset-values");
  await follow("install.md#uninstall");
  expect((await get("deployments,clusterroles -l app.kubernetes.io/name=taildeck")).items).toEqual([]);
  expect(await uidsOf(kept)).toEqual(keptUids);
  await upgrade("");
  expect(await uidsOf(kept)).toEqual(keptUids);
});

test("a backup, taken before everything is removed, comes back without its owner references", async () => {
  const ownerReferences = [
    { apiVersion: "tailscale.com/v1alpha1", kind: "ProxyGroup", name: "edge", uid: keptUids[1] },
  ];
  await kube.patch(secrets, { namespace: "tailscale", name: "ts-web-0" }, { metadata: { ownerReferences } });
  await follow("operations.md#backing-up");
  // The sandbox runs no controller that would release the claim.
  await sh(`kubectl patch pvc taildeck-console -n tailscale -p '{"metadata":{"finalizers":null}}'`);
  await follow("install.md#removing-everything");
  await sh("kubectl wait --for=delete namespace/tailscale --timeout=120s");
  expect((await get("crds,ingressclasses")).items).toEqual([]);

  await follow("operations.md#restoring");
  const [state, group] = (await get("secret/ts-web-0 proxygroup/edge")).items;
  expect(state.data).toHaveProperty("key");
  expect(state.metadata).not.toHaveProperty("ownerReferences");
  expect(group.spec.type).toBe("ingress");
});

test("beside Tailscale's release the console installs, and a takeover leaves the way back", async () => {
  await follow("install.md#uninstall");
  const standIn = join(repositoryRoot, "e2e/interop/takeover/stand-in-chart");
  const rbac = readFileSync(join(repositoryRoot, "e2e/interop/official/rbac.yaml"), "utf8");
  const crd = readFileSync(join(chartDirectory, "files/crds/proxygroups.yaml"), "utf8");
  const values = {
    oauth: { client_id: "example" },
    manifests: [crd, rbac.replaceAll("official-operator", "operator")],
  };
  await sh(
    `helm install official ${standIn} -n tailscale -f - --take-ownership --force-conflicts`,
    JSON.stringify(values),
  );
  const theirs = `${kept} deployment/operator role/operator rolebinding/operator clusterrole/tailscale-operator`;
  const theirUids = await uidsOf(theirs);

  await follow("install.md#the-console-alone");
  await expect(sh("helm upgrade official deploy/chart -n tailscale -f values.yaml")).rejects.toThrow(
    "would delete that operator",
  );
  const notes = await upgrade(
    "--reset-values --set oauth.clientId=k1,oauth.clientSecret=s --take-ownership --force-conflicts",
  );
  expect(notes).toContain("Tailscale's operator runs here");
  expect(notes).toContain("never run `helm uninstall official`");
  await follow("install.md#uninstall");
  expect(await uidsOf(theirs)).toEqual(theirUids);
});
