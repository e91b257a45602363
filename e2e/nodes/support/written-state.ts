import { pods, secrets, services } from "@taildeck/reconcile/kubernetes";
import { decode } from "@taildeck/sandbox";
import { inRange, memoize } from "es-toolkit";
import type { Cluster } from "../../support/cluster.ts";

/** The keys that a proxy has written to its state Secret. JSON values are parsed. */
export type WrittenState = Record<string, unknown>;

const isOperators = (key: string) => /^cap-\d+\.hujson$/.test(key);

/** What differs between any two clusters, and what stands for it. A value that is wrong for its place stays as it is. */
async function placeholders(cluster: Cluster, podKey: string): Promise<[string | undefined, string][]> {
  const pod = await cluster.get(pods, podKey);
  const { tailnet } = cluster;
  const addressesOf = (name: string, [ipv4, ipv6]: string[]): [string, string][] => [
    [ipv4, `<IPv4 of ${name}>`],
    [ipv6, `<IPv6 of ${name}>`],
  ];
  return [
    [pod.metadata.uid, "<Pod UID>"],
    [pod.status?.podIP, "<Pod IP>"],
    [cluster.tailnets.url, "<control>"],
    ...tailnet.keys.values().map(({ key }) => [key, "<auth key>"]),
    ...tailnet.devices.values().map(({ nodeId, hostname }) => [nodeId, `<ID of ${hostname}>`]),
    ...tailnet.devices.values().flatMap(({ hostname, addresses }) => addressesOf(hostname, addresses)),
    ...tailnet.services.values().flatMap(({ name, addrs }) => addressesOf(name, addrs)),
    ...(await cluster.list(services)).map(({ metadata, spec }) => [
      spec.clusterIP,
      `<IP of ${metadata.name}>`,
    ]),
  ] as [string | undefined, string][];
}

/** What has been seen in each cluster, so that a deleted device is still recognised. */
const seenIn = memoize((_: Cluster) => new Map<string | undefined, string>());

export async function writtenState(cluster: Cluster, pod: string): Promise<WrittenState> {
  const data = decode((await cluster.get(secrets, pod)).data);
  const current = await placeholders(cluster, pod);
  const known = new Map([...seenIn(cluster), ...current]);
  for (const [value, placeholder] of current) seenIn(cluster).set(value, `former ${placeholder}`);
  const profileId = data["_current-profile"]?.replace("profile-", "");
  for (const prefix of ["", "profile-", "_serve_"]) known.set(prefix + profileId, `${prefix}<profile>`);

  const normalize = (value: unknown): unknown => {
    if (typeof value === "string") return known.get(value) ?? value.replace(/^privkey:\w+$/, "<private key>");
    // The range from which the operator draws an egress Service's ports.
    if (typeof value === "number" && inRange(value, 10_000, 11_000)) return "<drawn port>";
    if (Array.isArray(value)) return value.map(normalize);
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map((entry) => entry.map(normalize)));
  };
  const parsed = Object.entries(data)
    .filter(([key]) => !isOperators(key))
    .map(([key, text]) => [key, /^[[{]/.test(text) ? JSON.parse(text) : text]);
  return normalize(Object.fromEntries(parsed)) as WrittenState;
}
