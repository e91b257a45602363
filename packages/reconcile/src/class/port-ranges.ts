import { range as numbers, sortBy } from "es-toolkit";
import type { PortRange, ProxyClass } from "../crds/proxy-class.ts";

export interface ClusterPortRange {
  from: number;
  to: number;
}

const lastPort = ({ port, endPort }: PortRange) => endPort || port;

export function formatRange({ port, endPort }: PortRange): string {
  return endPort ? `${port}-${endPort}` : String(port);
}

export function portRangesOf({ spec }: ProxyClass): PortRange[] {
  return spec.staticEndpoints?.nodePort.ports ?? [];
}

/** Every port of the class's ranges, in the order listed. The class must be valid, so that its ranges are bounded. */
export function portsOf(proxyClass: ProxyClass): number[] {
  return portRangesOf(proxyClass).flatMap((range) => numbers(range.port, lastPort(range) + 1));
}

/** The first thing wrong with a class's static endpoint ports. */
export function portRangeError(
  proxyClass: ProxyClass,
  readyClasses: ProxyClass[],
  cluster: ClusterPortRange | undefined,
): string | undefined {
  const { name } = proxyClass.metadata;
  const ranges = portRangesOf(proxyClass);

  if (cluster) {
    const isOutside = (port: number) => port < cluster.from || port > cluster.to;
    const outside = ranges.find((range) => isOutside(range.port) || isOutside(lastPort(range)));
    if (outside) {
      return `range "${formatRange(outside)}" is not within Cluster configured range "${cluster.from}-${cluster.to}"`;
    }
  }

  const invalid = ranges.find(
    (range) => range.port < 1 || range.port > lastPort(range) || lastPort(range) > 65535,
  );
  if (invalid) return `port range "${formatRange(invalid)}" is invalid`;

  const isTaken = (theirs: PortRange) =>
    ranges.some((ours) => ours.port <= lastPort(theirs) && theirs.port <= lastPort(ours));
  const [rival] = readyClasses
    .filter((other) => other.metadata.name !== name && portRangesOf(other).some(isTaken))
    .map((other) => other.metadata.name)
    .sort();
  if (rival) return `port ranges for ProxyClass "${name}" clash with existing ProxyClass "${rival}"`;

  const sorted = sortBy(ranges, ["port"]);
  for (const [index, range] of sorted.entries()) {
    const next = sorted[index + 1];
    if (next && next.port <= lastPort(range)) {
      return `overlapping ranges: "${formatRange(range)}" and "${formatRange(next)}"`;
    }
  }
  return undefined;
}
