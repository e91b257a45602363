import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import type { KubeWrite, LoggedRequest } from "@taildeck/sandbox";
import { sum, sumBy } from "es-toolkit";
import type { Cluster } from "../../support/cluster.ts";
import { eventually } from "../../support/eventually.ts";
import { type Figure, figure } from "../work.ts";
import type { Contestant } from "./testbed.ts";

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

/** The official operator runs below the shells that make its jail. */
function innermost(pid: number): number {
  const [child] = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ");
  return child ? innermost(Number(child)) : pid;
}

/** Tells a contestant that has stopped from one that is slow. */
export const hasStalled = ({ writes }: Pick<Reading, "writes">): boolean =>
  Date.now() - (writes.at(-1)?.at ?? 0) > 60_000;

/** Resident megabytes. The kernel keeps the peak, so it covers the start and all between two looks. */
export function memoryOf(contestant: Contestant): { now: number; peak: number } {
  const status = readFileSync(`/proc/${innermost(contestant.program().pid)}/status`, "utf8");
  const megabytes = (field: string) => (Number(status.match(`${field}:\\s+(\\d+) kB`)[1]) * 1024) / 1e6;
  return { now: megabytes("VmRSS"), peak: megabytes("VmHWM") };
}
