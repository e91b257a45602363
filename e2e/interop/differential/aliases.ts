import { type KubeObject, keyOf, labelOf, type Pod, type Service } from "@taildeck/reconcile/kubernetes";
import type { Tailnet } from "@taildeck/sandbox";
import { escapeRegExp } from "es-toolkit";
import { externalAddress } from "../official/node.ts";

const ipv4 = String.raw`\d+(?:\.\d+){3}`;
const ipv6 = String.raw`fd[\da-f]{2}:[\da-f:]+`;
const uuid = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
const staticEndpoint = String.raw`${escapeRegExp(externalAddress)}:\d+`;
const token = new RegExp(
  [staticEndpoint, uuid, ipv4, ipv6, String.raw`ts-[a-z\d-]+`, String.raw`\w+`].join("|"),
  "g",
);

/**
 * Replaces each random value by what it stands for, so that a reference to the wrong object still differs.
 * It remembers values whose objects are gone, so that a stale reference differs too.
 */
export class Aliases {
  readonly #meanings = new Map<string, string>();

  add(value: string | undefined, meaning: string): void {
    if (value) this.#meanings.set(value, `<${meaning}>`);
  }

  learnObjects(objects: KubeObject[]): void {
    for (const object of objects) this.#learnGeneratedName(object);
    for (const object of objects) {
      const owner = `${object.kind} ${this.apply(keyOf(object.metadata))}`;
      this.add(object.metadata.uid, `UID of ${owner}`);
      if (object.kind === "Service") this.#learnService(object as Service, owner);
      if (object.kind === "Pod")
        this.#learnAddresses(
          (object as Pod).status?.podIPs?.map(({ ip }) => ip),
          owner,
        );
    }
  }

  learnTailnet({ id, devices, services }: Tailnet): void {
    this.add(id, "tailnet ID");
    for (const { nodeId, addresses, hostname } of devices.values()) {
      this.add(nodeId, `ID of device ${hostname}`);
      this.#learnAddresses(addresses, `device ${hostname}`);
    }
    for (const { name, addrs } of services.values()) this.#learnAddresses(addrs, name);
  }

  apply(text: string): string {
    return text.replace(token, (found) => {
      // A proxy's Pod, Secret and metrics Service extend its generated name.
      const [, stem = "", suffix] = found.match(/^(ts-.+?)(-\d|-metrics|-ipv[46])$/) ?? [];
      const meaning = this.#meanings.get(stem);
      return this.#meanings.get(found) ?? (meaning ? meaning + suffix : found);
    });
  }

  #learnGeneratedName(object: KubeObject): void {
    const { name, generateName } = object.metadata;
    if (object.kind !== "Service" || !generateName || name.slice(0, -5) !== generateName) return;
    const parent = ["parent-resource-ns", "parent-resource"].map((key) =>
      labelOf(object, `tailscale.com/${key}`),
    );
    this.add(name, `proxy of ${parent.join("/")}`);
  }

  #learnService(service: Service, owner: string): void {
    this.#learnAddresses(service.spec.clusterIPs, owner);
    const isRelay = labelOf(service, "tailscale.com/svc-type") === "egress";
    for (const { name, port, targetPort, nodePort } of service.spec.ports ?? []) {
      if (name === "static-endpoint-port") this.add(`${externalAddress}:${nodePort}`, `endpoint of ${owner}`);
      // It has to stay a number: the Pod port drawn for 5432 reads 905432.
      if (isRelay && name !== "tailscale-health-check")
        this.#meanings.set(String(targetPort), String(900_000 + port));
    }
  }

  #learnAddresses(addresses: string[] | undefined, owner: string): void {
    for (const address of addresses ?? [])
      if (address !== "None") this.add(address, `${address.includes(":") ? "IPv6" : "IPv4"} of ${owner}`);
  }
}
