import type { Informer } from "@taildeck/kube";
import { ParentType, trueCondition } from "@taildeck/reconcile/common";
import {
  answersHealthChecks,
  awaitsGate,
  healthUrlOf,
  readinessGate,
  servicesToProbe,
} from "@taildeck/reconcile/exposure";
import { type HasConditions, keyOf, type Pod, podIpsOf } from "@taildeck/reconcile/kubernetes";
import { parentOf } from "@taildeck/reconcile/proxy";
import { chunk } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import type { Controller } from "../../runtime/controller.ts";
import { done } from "../../runtime/result.ts";
import { reachesPod } from "./probe.ts";

const retryMs = 2_000;
const probesAtOnce = 32;

/** Opens the readiness gate of an egress Pod once every Service of its group leads to it. */
export function readinessGateController({
  cluster,
  view: { egress },
  settings,
}: Context): Controller<Pod & HasConditions> {
  /** The URLs that have reached each Pod, by its UID. Probes miss a Pod by chance, so successes are kept between passes. */
  const reached = new Map<string | undefined, Set<string>>();

  async function carriesEverything(pod: Pod, group: string, signal: AbortSignal): Promise<boolean> {
    const { uid } = pod.metadata;
    const replicas = egress.replicasOf(group);
    const replica = replicas.find((each) => each.pod?.metadata.uid === uid);
    const entries = egress.entriesOn(group);
    const carried = egress.backingServicesOn(group).flatMap((backing) => {
      const entry = entries.get(backing.metadata.name);
      return entry ? { backing, entry, slices: egress.slicesOf(keyOf(backing.metadata)) } : [];
    });
    const urls = (replica && servicesToProbe(replica, carried))?.map((backing) =>
      healthUrlOf(backing, settings.clusterDomain),
    );
    if (!urls) return false;
    if (!answersHealthChecks(pod)) return true;

    const passed = reached.get(uid) ?? new Set();
    reached.set(uid, passed);
    const [podIp = ""] = podIpsOf(pod);
    const probe = async (url: string) => {
      if (await reachesPod(url, podIp, 3 * replicas.length, signal)) passed.add(url);
    };
    const remaining = urls.filter((url) => !passed.has(url));
    for (const some of chunk(remaining, probesAtOnce)) await Promise.all(some.map(probe));
    return remaining.every((url) => passed.has(url));
  }

  return {
    // A Pod's conditions differ from others only in that reason and message may be absent.
    for: cluster.pods as Informer<Pod & HasConditions>,
    concerns: awaitsGate,

    watches() {
      cluster.pods.onChange(
        ({ object, after }) => (after && awaitsGate(after)) || reached.delete(object.metadata.uid),
      );
    },

    async reconcile(pass) {
      const pod = pass.object;
      const parent = parentOf(pod);
      if (!awaitsGate(pod) || parent?.type !== ParentType.group || !egress.group(parent.name)) return done;
      if (!(await carriesEverything(pod, parent.name, pass.signal))) return { ...done, afterMs: retryMs };
      pass.report({ conditions: [trueCondition(readinessGate, "RoutingTraffic")] });
      return done;
    },
  };
}
