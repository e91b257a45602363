import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ConditionType } from "@taildeck/reconcile/common";
import { proxyGroups } from "@taildeck/reconcile/crds";
import { isTrue, keyOf, type Service, services } from "@taildeck/reconcile/kubernetes";
import {
  type Installation,
  operatorNamespace,
  repositoryRoot,
  type Tailnet,
  workload,
} from "@taildeck/sandbox";
import { uniq } from "es-toolkit";
import { parseAllDocuments } from "yaml";
import { waitForAll } from "./wait.ts";

/** The operator IDs of clusters that exist only as owners of Tailscale Services. */
export const otherClusters = { "eu-west": "nEuW4k2Qx811CNTRL", "ap-south": "nApS7m9Rt321CNTRL" };

const examplePath = (name: string) => join(repositoryRoot, "examples/demo", name);

function ownedBy(...operatorIds: string[]) {
  const ownerRefs = operatorIds.map((operatorID) => ({ operatorID }));
  return {
    comment: "This Tailscale Service is managed by the Tailscale Kubernetes Operator, do not modify",
    annotations: { "tailscale.com/owner-references": JSON.stringify({ ownerRefs }) },
    tags: ["tag:k8s"],
  };
}

/** Adds what the default tailnet has before this cluster joins it. */
function seedDefaultTailnet({ tailnet, operatorId }: Installation): void {
  tailnet.allowTags("tag:payments");
  tailnet.addDevice({ hostname: "warehouse", tags: ["tag:data"] });
  tailnet.addDevice({ hostname: "orders-db", tags: ["tag:data"] });
  tailnet.addDevice({ hostname: "mainframe", tags: ["tag:payments"], addresses: ["100.81.14.7"] });
  tailnet.addService({ name: "svc:shop", ...ownedBy(...Object.values(otherClusters)) });
  tailnet.addService({ name: "svc:billing", ...ownedBy(otherClusters["eu-west"]) });
  tailnet.addService({ name: "svc:checkout-v1", ...ownedBy(operatorId) });
  tailnet.addService({ name: "svc:nas", ports: ["tcp:445"], comment: "The office file server" });
  tailnet.requireApproval("svc:wiki");
  tailnet.unapprovedRoutes.add("172.21.0.0/16");
}

/** Applies a file of Services, Ingresses and policies, after their namespaces and a stand-in backend for each Service. Returns them. */
async function deploy({ sandbox: { controlPlane } }: Installation, name: string): Promise<Service[]> {
  const documents = parseAllDocuments(readFileSync(examplePath(name), "utf8"));
  const samples = documents.map((document): Service => document.toJS());
  const namespaces = uniq(samples.map(({ metadata }) => metadata.namespace)).map((name) => ({
    apiVersion: "v1",
    kind: "Namespace",
    metadata: { name },
  }));
  const backends = samples
    .filter(({ spec }) => spec.selector)
    .map(({ metadata }) => {
      const tag = metadata.name === "recommendations" ? "never-ready" : "stable";
      return workload(keyOf(metadata), { replicas: 2, image: `example.com/${keyOf(metadata)}:${tag}` });
    });
  const list = { apiVersion: "v1", kind: "List", items: [...namespaces, ...backends, ...samples] };
  await controlPlane.kubectl(["apply", "--filename=-"], JSON.stringify(list));
  return samples;
}

async function waitForAddresses(
  { sandbox }: Installation,
  keys: string[],
  signal: AbortSignal,
): Promise<void> {
  const pending = async () => {
    const { items } = await sandbox.kube.list(services);
    const waiting = items.filter(({ status }) => !status?.loadBalancer?.ingress?.length);
    return waiting.map(({ metadata }) => keyOf(metadata)).filter((key) => keys.includes(key));
  };
  await waitForAll("to get a tailnet address", pending, signal);
}

/** Resolves once every group and load balancer serves. Returns the staging tailnet. */
export async function deployWorkingSamples(
  installation: Installation,
  signal: AbortSignal,
): Promise<Tailnet> {
  const { controlPlane, kube } = installation.sandbox;
  seedDefaultTailnet(installation);
  const { tailnet: staging } = await installation.addTailnet("staging");
  await controlPlane.kubectl(["apply", `--filename=${examplePath("platform.yaml")}`]);
  const samples = await deploy(installation, "services.yaml");

  const unreadyGroups = async () => {
    const { items } = await kube.list(proxyGroups);
    return items
      .filter((group) => !isTrue(group, ConditionType.groupReady))
      .map(({ metadata }) => metadata.name);
  };
  await waitForAll("to be ready", unreadyGroups, signal);
  const loadBalancers = samples.filter(({ spec }) => spec.type === "LoadBalancer");
  await waitForAddresses(
    installation,
    loadBalancers.map(({ metadata }) => keyOf(metadata)),
    signal,
  );
  return staging;
}

/** Call this after `deployWorkingSamples`: a duplicate needs a name that is taken, and a replica must run before it can fail. */
export async function deployBrokenSamples(
  installation: Installation,
  staging: Tailnet,
  signal: AbortSignal,
): Promise<void> {
  await deploy(installation, "broken.yaml");
  await waitForAddresses(installation, ["platform/wiki", "shop/search", "staging/pr-4182"], signal);
  installation.sandbox.node.crash(`${operatorNamespace}/edge-1`);
  staging.setOffline(staging.deviceNamed("previews-0").nodeId);
}
