import { arbitrarySpec } from "@taildeck/reconcile/internal/class/testing/arbitrary";
import type { ProxyClassSpec } from "@taildeck/reconcile/internal/crds/proxy-class";
import { toMerged } from "es-toolkit";
import * as fc from "fast-check";

const pod = (fields: object) => ({ statefulSet: { pod: fields } });
const nodePorts = (...ports: object[]) => ({ staticEndpoints: { nodePort: { ports } } });

/** No two touch the same map, because the official operator reports the faults of one map in no fixed order. */
const faults = [
  { statefulSet: { labels: { "not a key": "a" } } },
  { statefulSet: { annotations: { "example.com/": "a" } } },
  pod({ labels: { "Example.com/a": "a" } }),
  pod({ annotations: { "a/b/c": "a" } }),
  pod({ tailscaleContainer: { image: "Tailscale/Tailscale" } }),
  pod({ tailscaleInitContainer: { image: "tailscale::v1" } }),
  pod({ tailscaleInitContainer: { debug: { enable: true } } }),
  { metrics: { enable: true, serviceMonitor: { enable: true } } },
  { metrics: { enable: true, serviceMonitor: { enable: false, labels: { "-": "a" } } } },
  nodePorts({ port: 80, endPort: 90 }),
];

const invalidSpec = fc
  .tuple(arbitrarySpec, fc.shuffledSubarray(faults, { minLength: 1, maxLength: 3 }))
  .map(([spec, chosen]) => chosen.reduce<ProxyClassSpec>((merged, fault) => toMerged(merged, fault), spec));

export interface RandomClass {
  spec: ProxyClassSpec;
  isValid: boolean;
}

const validCount = 200;
const invalidCount = 40;

/** The same classes on every run, with the invalid ones spread among the others. */
export async function randomClasses(): Promise<RandomClass[]> {
  const valid = await fc.sample(arbitrarySpec, { seed: 1, numRuns: validCount, unbiased: true });
  const invalid = await fc.sample(invalidSpec, { seed: 2, numRuns: invalidCount, unbiased: true });
  return valid.flatMap((spec, index) => {
    const next = (index + 1) % (validCount / invalidCount) === 0 ? invalid.pop() : undefined;
    return [{ spec, isValid: true }, ...(next ? [{ spec: next, isValid: false }] : [])];
  });
}

/** Gives valid static endpoints ports that no other slot has, enough for two groups, and a node to be on. */
export function fitToSlot({ spec, isValid }: RandomClass, slot: number): ProxyClassSpec {
  const nodePort = spec.staticEndpoints?.nodePort;
  if (!nodePort || (!isValid && nodePort.ports[0]?.port === 80)) return spec;
  const offset = slot * 20;
  const ports = nodePort.ports.map(({ port, endPort }) => ({
    port: port + offset,
    endPort: endPort && endPort + offset,
  }));
  const selector = nodePort.selector?.["kubernetes.io/os"] === "" ? {} : nodePort.selector;
  return {
    ...spec,
    staticEndpoints: { nodePort: { ports: [...ports, { port: 30015 + offset }], selector } },
  };
}

/** No Pod of a random class runs, so no replica gets a device. */
export const neverLoggedIn = {
  "late-owner": ["Secret tailscale/slot-*gress-0 metadata.ownerReferences: * => (absent)"],
};
