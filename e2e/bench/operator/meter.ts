import { cpus } from "node:os";
import type { KubeWrite } from "@taildeck/sandbox/control-plane/audit-log";
import type { LoggedRequest } from "@taildeck/sandbox/tailnet/traffic";
import { sum, sumBy } from "es-toolkit";
import type { Cluster } from "../../support/cluster.ts";
import { eventually } from "../../support/eventually.ts";
import { type Figure, figure } from "../work.ts";
import type { Contestant } from "./arena.ts";

export interface Reading {
  /** Accepted or not, Events included. */
  writes: KubeWrite[];
  calls: LoggedRequest[];
  /** This process holds the simulators and runs on one core; near 100 they would set the pace. */
  simulatorsPercent: number;
  machinePercent: number;
}

const machineTimes = () => ({
  idle: sumBy(cpus(), ({ times }) => times.idle),
  all: sumBy(cpus(), ({ times }) => sum(Object.values(times))),
});

/** Counts a contestant's requests at the servers, from now until the returned function is called. Its Lease is left out. */
export function startMeter(cluster: Cluster, { user }: Contestant): () => Reading {
  const mark = cluster.mark();
  const [since, cpu, machine] = [performance.now(), process.cpuUsage(), machineTimes()];
  return () => {
    const used = process.cpuUsage(cpu);
    const { idle, all } = machineTimes();
    return {
      simulatorsPercent: (used.user + used.system) / 10 / (performance.now() - since),
      machinePercent: 100 * (1 - (idle - machine.idle) / (all - machine.all)),
      writes: cluster.controlPlane.audit
        .read()
        .slice(mark.kube)
        .filter((write) => write.user === user && write.resource !== "leases"),
      calls: cluster.tailnets.all.flatMap((tailnet) =>
        tailnet.requests.slice(mark.tailnets.get(tailnet) ?? 0),
      ),
    };
  };
}

/** Resolves once the contestant has written nothing for `ms`. */
export async function rested(cluster: Cluster, contestant: Contestant, ms = 2_000): Promise<void> {
  const [read, since] = [startMeter(cluster, contestant), Date.now()];
  await eventually(() => Date.now() - (read().writes.at(-1)?.at ?? since) > ms, { timeoutMs: 10 * 60_000 });
}

export function loadFigures(label: string, readings: Reading[]): Figure[] {
  return [
    figure(
      `${label}, whole machine`,
      "%",
      readings.map(({ machinePercent }) => machinePercent),
    ),
    figure(
      `${label}, simulators' one core`,
      "%",
      readings.map(({ simulatorsPercent }) => simulatorsPercent),
    ),
  ];
}

export async function residentMb({ name, metricsUrl }: Contestant): Promise<number> {
  const metrics = await (await fetch(metricsUrl?.() ?? "")).text();
  const bytes = metrics.match(/^process_resident_memory_bytes (\S+)$/m)?.[1];
  if (!bytes) throw new Error(`${name} does not report its memory`);
  return Number(bytes) / 1e6;
}
