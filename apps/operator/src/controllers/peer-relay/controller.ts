import { Label } from "@taildeck/reconcile/common/names";
import type { PeerRelay, RelayEndpoint } from "@taildeck/reconcile/crds/peer-relay";
import * as balancer from "@taildeck/reconcile/kinds/peer-relay/load-balancer";
import { PeerRelayReason, peerRelayParent, relayLayout } from "@taildeck/reconcile/kinds/peer-relay/names";
import {
  relayConfig,
  relayConfigSecret,
  relayStateSecret,
} from "@taildeck/reconcile/kinds/peer-relay/secrets";
import { relayStatefulSet } from "@taildeck/reconcile/kinds/peer-relay/stateful-set";
import * as status from "@taildeck/reconcile/kinds/peer-relay/status";
import { peerRelayViolation } from "@taildeck/reconcile/kinds/peer-relay/validate";
import { labelOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import { classNameInSpec } from "@taildeck/reconcile/proxy/class-selection";
import { type Layout, ordinalsIn } from "@taildeck/reconcile/proxy/layout";
import { tagsInSpec, tailnetOf } from "@taildeck/reconcile/proxy/spec";
import type { Context } from "../../context.ts";
import { type Controller, type Wake, wakeAll } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import type { Writer } from "../../runtime/writer.ts";
import { deviceOwnerController } from "../device-owner.ts";
import { retireSurplus, writeConfigs } from "../devices.ts";
import { addressesOf } from "./addresses.ts";

/** No watch tells when a name begins to resolve, or resolves to something else. */
const resolveEveryMs = 30_000;

export function peerRelayController(context: Context): Controller<PeerRelay> {
  const { cluster, rollouts, settings } = context;
  const { namespace } = cluster;
  const tagsOf = (relay: PeerRelay) => tagsInSpec(relay, settings);
  const childrenOf = (name: string) => cluster.childrenOf(peerRelayParent({ metadata: { name } }));
  let wake: Wake | undefined;

  async function ensureEndpoints(pass: Pass<PeerRelay>, layout: Layout): Promise<RelayEndpoint[]> {
    const relay = pass.object;
    const services: Service[] = [];
    for (const ordinal of ordinalsIn(layout)) {
      const service = balancer.relayService(relay, namespace, ordinal);
      services.push(await pass.ensure(cluster.services, service, balancer.updatedRelayService));
    }
    if (services.some((service) => balancer.frontOf(service).hostnames.length))
      wake?.(relay.metadata.name, resolveEveryMs);
    const addresses = await Promise.all(services.map((service) => addressesOf(service, pass.log)));
    return balancer.relayEndpoints(relay, addresses);
  }

  /** A surplus replica keeps its load balancer until it has been retired. */
  async function removeSurplusServices(pass: Pass<PeerRelay>, layout: Layout): Promise<void> {
    for (const service of childrenOf(pass.object.metadata.name).services) {
      const ordinal = Number(labelOf(service, Label.peerRelayReplica));
      const { pod, state } = cluster.replicaIn(layout, ordinal);
      if (ordinal >= layout.wanted && !pod && !state) await pass.remove(cluster.services, service);
    }
  }

  /** Nothing has an owner reference, and a load balancer is public and costs money. */
  async function shutDown(name: string, writer: Writer): Promise<void> {
    const { statefulSets, services } = childrenOf(name);
    for (const statefulSet of statefulSets)
      await writer.remove(cluster.statefulSets, statefulSet, "Foreground");
    for (const service of services) await writer.remove(cluster.services, service);
  }

  const controller = deviceOwnerController(context, {
    cache: cluster.peerRelays,
    parentType: "peerrelay",
    layoutOf: relayLayout,
    tagsOf,
    childCaches: [cluster.services],
    withoutTailnet: (cause) => status.relayFails(PeerRelayReason.tailnetUnavailable, cause),
    failed: status.relayFailed,
    cleanUp: (pass) => shutDown(pass.object.metadata.name, pass),

    watch(wakeRelay) {
      wake = wakeRelay;
      const byClass = cluster.peerRelays.index((relay) => [classNameInSpec(relay)]);
      cluster.proxyClasses.onChange(({ object }) => wakeAll(wakeRelay, byClass(object.metadata.name)));
    },

    async apply(pass, asked, link) {
      const relay = pass.object;
      pass.report({ warnings: balancer.overriddenAnnotationWarnings(relay) });
      const violation = peerRelayViolation(relay);
      if (violation) return status.relayFails(violation.reason, violation.message);
      const choice = cluster.chooseClass(classNameInSpec(relay));
      const current = cluster.statefulSetIn(asked);
      // While the class is not ready, relays that run follow their load balancers, and no others get one.
      if (choice.state !== "ready" && !current) return status.relayClassNotReady(choice);
      const room = choice.state === "ready" ? asked.wanted : (current?.spec.replicas ?? 1);
      const layout = { ...asked, wanted: Math.min(asked.wanted, room) };

      for (const ordinal of ordinalsIn(layout))
        await pass.ensure(cluster.secrets, relayStateSecret(relay, namespace, ordinal));
      const endpoints = await ensureEndpoints(pass, layout);
      pass.report({ status: { endpoints } });
      const configSecret = (ordinal: number, config?: string) =>
        relayConfigSecret(relay, namespace, ordinal, config);
      const { canStart, failure } = await writeConfigs(pass, context, layout, {
        link,
        tags: tagsOf(relay),
        configOf: (replica, authKey) =>
          configSecret(
            replica.ordinal,
            relayConfig(relay, replica, { loginUrl: link.loginUrl, endpoints, authKey }),
          ),
      });
      if (choice.state !== "ready") {
        if (failure) throw failure;
        return status.relayClassNotReady(choice);
      }

      if (canStart)
        await rollouts.apply(
          pass,
          relayStatefulSet({ relay, proxyClass: choice.proxyClass, settings, current }),
        );
      await retireSurplus(pass, context, layout, tailnetOf(relay), configSecret);
      await removeSurplusServices(pass, layout);
      if (failure) throw failure;
      return status.relayReadiness(cluster.replicasIn(layout).slice(0, layout.wanted), endpoints);
    },
  });
  // Its Secrets and devices stay, so that a PeerRelay restored from a backup gets its identity back.
  return { ...controller, afterVanishing: shutDown };
}
