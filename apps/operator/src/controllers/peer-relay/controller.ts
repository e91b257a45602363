import { lookup } from "node:dns/promises";
import { messageOf } from "@taildeck/kube";
import {
  balancerAddressesOf,
  type DesiredRelays,
  overriddenAnnotationWarnings,
  type PeerRelay,
  peerRelayKind,
  peerRelayParent,
  peerRelayPlanner,
  peerRelayReady,
  type RelayEndpoint,
  relayBlocked,
  relayConfig,
  relayConfigSecret,
  relayEndpoints,
  relayFailed,
  relayLayout,
  relayReadiness,
  relayReplicaLabel,
  relayService,
  updatedRelayService,
} from "@taildeck/reconcile/kinds/peer-relay";
import { isDeleting, labelOf, type Service } from "@taildeck/reconcile/kubernetes";
import { type Layout, ordinalsIn } from "@taildeck/reconcile/proxy";
import { withTimeout } from "es-toolkit";
import type { Logger } from "pino";
import type { Context } from "../../runtime/context.ts";
import { type Controller, finalized, stall } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import { done, type Result } from "../../runtime/result.ts";
import type { Writer } from "../../runtime/writer.ts";
import { retireAll, runningConditions } from "../proxies/devices.ts";
import { planFor, provision } from "../proxies/provision.ts";

/** No watch reports that a load balancer's name has begun to resolve, or resolves to another address. */
const resolveEveryMs = 30_000;

const lookupDeadlineMs = 5_000;

/** Returns a load balancer's addresses, or else the IPv4 ones of its first name that resolves, or else undefined. */
async function addressesOf(service: Service, log: Logger): Promise<string[] | undefined> {
  const { ips, hostnames } = balancerAddressesOf(service);
  if (hostnames.length === 0) return ips;
  for (const hostname of hostnames) {
    try {
      const found = await withTimeout(() => lookup(hostname, { family: 4, all: true }), lookupDeadlineMs);
      return found.map(({ address }) => address);
    } catch (error) {
      log.warn({ hostname, cause: messageOf(error) }, "cannot resolve a load balancer's name");
    }
  }
  return undefined;
}

export function peerRelayController(context: Context): Controller<PeerRelay> {
  const { cluster, view } = context;
  const { namespace } = cluster;

  /** A surplus replica keeps its load balancer until it has been retired. */
  async function removeSurplusServices(writer: Writer, layout: Layout): Promise<void> {
    for (const service of view.childrenOf(layout.parent).services) {
      const ordinal = Number(labelOf(service, relayReplicaLabel));
      const { pod, state } = view.replicaIn(layout, ordinal);
      if (ordinal >= layout.wanted && !pod && !state) await writer.remove(cluster.services, service);
    }
  }

  /** Garbage collection removes no child of a PeerRelay, and a load balancer left behind is public and costs money. */
  async function shutDown(name: string, writer: Writer): Promise<void> {
    const { statefulSets, services } = view.childrenOf(peerRelayParent({ metadata: { name } }));
    await writer.remove(cluster.statefulSets, ...statefulSets);
    await writer.remove(cluster.services, ...services);
  }

  async function apply(pass: Pass<PeerRelay>, plan: DesiredRelays): Promise<Result> {
    const relay = pass.object;
    const { layout, loginUrl, unreadyClass } = plan;

    let endpoints: RelayEndpoint[] = [];
    await provision(pass, context, plan, {
      async beforeConfigs() {
        const balancers: Service[] = [];
        for (const ordinal of ordinalsIn(layout)) {
          const service = relayService(relay, namespace, ordinal);
          balancers.push(await pass.ensure(cluster.services, service, updatedRelayService));
        }
        const addresses = await Promise.all(balancers.map((service) => addressesOf(service, pass.log)));
        endpoints = relayEndpoints(relay, addresses);
        pass.report({ status: { endpoints } });
      },
      configSecret(replica, authKey) {
        const config = relayConfig(relay, replica, { loginUrl, endpoints, authKey });
        return relayConfigSecret(layout, replica.ordinal, config);
      },
      afterwards: unreadyClass ? undefined : () => removeSurplusServices(pass, layout),
    });
    const conditions = unreadyClass
      ? relayBlocked(unreadyClass)
      : [relayReadiness(view.wantedReplicasIn(layout), endpoints)];
    pass.report({ conditions });
    return done;
  }

  return {
    for: peerRelayKind,
    owns: [cluster.statefulSets, cluster.pods, cluster.secrets, cluster.services],
    readyType: peerRelayReady,
    failure: (_, cause) => ({ conditions: [relayFailed(cause)] }),
    // Its Secrets and devices stay, so that a PeerRelay restored from a backup gets its identity back.
    onDeleted: shutDown,

    resyncMs(relay) {
      const { services } = view.childrenOf(peerRelayParent(relay));
      return services.some((service) => balancerAddressesOf(service).hostnames.length)
        ? resolveEveryMs
        : undefined;
    },

    async reconcile(pass) {
      const relay = pass.object;
      const layout = relayLayout(relay, namespace);
      pass.report({ conditions: runningConditions(relay, layout, view) });
      if (isDeleting(relay)) {
        if (!(await retireAll(pass, context, layout))) return done;
        await shutDown(relay.metadata.name, pass);
        return finalized(pass);
      }
      pass.report({ warnings: overriddenAnnotationWarnings(relay) });

      const plan = await planFor(peerRelayPlanner, pass, context, { layout });
      return plan.action === "apply" ? apply(pass, plan) : stall(pass, relayBlocked(plan));
    },
  };
}
