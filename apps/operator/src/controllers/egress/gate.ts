import type { Informer } from "@taildeck/kube/informer";
import { holds } from "@taildeck/reconcile/common/report";
import {
  answersHealthChecks,
  awaitsGate,
  readinessGate,
  relaysToProbe,
} from "@taildeck/reconcile/exposure/egress/gate";
import { healthUrlOf } from "@taildeck/reconcile/exposure/egress/relay";
import type { HasConditions } from "@taildeck/reconcile/kubernetes/conditions";
import { keyOf, podIpsOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Pod } from "@taildeck/reconcile/kubernetes/types";
import { parentOf } from "@taildeck/reconcile/proxy/parent";
import { chunk } from "es-toolkit";
import type { Context } from "../../context.ts";
import type { Controller, Wake } from "../../runtime/controller.ts";
import { reachesPod } from "./probe.ts";

const retryMs = 2_000;
const probesAtOnce = 32;

/** Opens the readiness gate of an egress Pod once every Service of its group leads to it. */
export function readinessGateController({
  cluster,
  relays,
  settings,
}: Context): Controller<Pod & HasConditions> {
  /** By Pod UID. A round misses a Pod for one Service in twenty, so a large group would never pass all in one. */
  const reached = new Map<string | undefined, Set<string>>();
  let wakeLater: Wake;

  async function carriesEverything(pod: Pod, group: string, signal: AbortSignal): Promise<boolean> {
    const { uid } = pod.metadata;
    const replicas = relays.replicasOf(group);
    const replica = replicas.find((each) => each.pod?.metadata.uid === uid);
    const entries = relays.entriesOn(group);
    const carried = relays.relaysOn(group).flatMap((relay) => {
      const entry = entries.get(relay.metadata.name);
      return entry ? { relay, entry, slices: relays.slicesOf(keyOf(relay.metadata)) } : [];
    });
    const urls = (replica && relaysToProbe(replica, carried))?.map((relay) =>
      healthUrlOf(relay, settings.clusterDomain),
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
    cache: cluster.pods as Informer<Pod & HasConditions>,
    concerns: awaitsGate,
    ignoresPause: true,

    watch(wake) {
      wakeLater = wake;
      cluster.pods.onChange(
        ({ object, after }) => (after && awaitsGate(after)) || reached.delete(object.metadata.uid),
      );
    },

    async reconcile(pass) {
      const pod = pass.object;
      const parent = parentOf(pod);
      if (!awaitsGate(pod) || parent?.type !== "proxygroup" || !relays.group(parent.name)) return;
      if (await carriesEverything(pod, parent.name, pass.signal))
        pass.report({ conditions: [holds(readinessGate, "RoutingTraffic")] });
      else wakeLater(keyOf(pod.metadata), retryMs);
    },
  };
}
