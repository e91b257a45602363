import { ConditionType, serviceRecreatedReason } from "@taildeck/reconcile/common/names";
import type { Report, ReportedCondition } from "@taildeck/reconcile/common/report";
import type { OperatorSettings } from "@taildeck/reconcile/common/settings";
import { refusalOf } from "@taildeck/reconcile/common/tailscale-service";
import type { ProxyGroup } from "@taildeck/reconcile/crds/proxy-group";
import { admit } from "@taildeck/reconcile/exposure/tailscale-service/admission";
import type { Applicant } from "@taildeck/reconcile/exposure/tailscale-service/applicant";
import { limitCrossedBy } from "@taildeck/reconcile/exposure/tailscale-service/capacity";
import { type Claim, claimKey, type Holder } from "@taildeck/reconcile/exposure/tailscale-service/claims";
import { claimOnGroup } from "@taildeck/reconcile/exposure/tailscale-service/next-claim";
import * as status from "@taildeck/reconcile/exposure/tailscale-service/status";
import type { HaView } from "@taildeck/reconcile/exposure/tailscale-service/view";
import { isTrue } from "@taildeck/reconcile/kubernetes/conditions";
import { hasFinalizer, keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { dnsSuffixOf } from "@taildeck/reconcile/proxy/group/replicas";
import { type Parent, parentKey, parentKeysOf } from "@taildeck/reconcile/proxy/parent";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import type { Context } from "../../context.ts";
import type { Pass, Reconciled } from "../../runtime/pass.ts";
import type { TailnetConnection } from "../../tailnets/connection.ts";
import { joinService, machineHolding } from "../../tailnets/ownership.ts";
import type { Mode } from "../modes.ts";
import { isCarried, releaseClaims, removeCertificate } from "./release.ts";
import { watchTailscaleServices } from "./watch.ts";

/** How a kind differs from the others that publish Tailscale Services. */
interface Publisher<T extends Reconciled> {
  kind: Holder["kind"];
  finalizer: string;
  conditionTypes?: string[];
  applicantOf(object: T, settings: OperatorSettings): Applicant | undefined;
  parentOf(object: KubeObject): Parent;
  /** Adds to the claim what the kind needs, or reports why it cannot be served yet and returns nothing. */
  complete?(pass: Pass<T>, claim: Claim, group: ProxyGroup): Claim | undefined;
  /** Makes what the group needs before it can serve the claim. */
  equip?(pass: Pass<T>, claim: Claim): Promise<void>;
  serving(object: T, view: HaView): Report;
}

/** A Tailscale Service on an ingress ProxyGroup. This side claims and publishes the name; the group's controller routes and advertises it. */
export function tailscaleServiceMode<T extends Reconciled>(
  context: Context,
  publisher: Publisher<T>,
): Mode<T, unknown> {
  const { cluster, ledger, tailnets, settings, operatorId, view } = context;
  const { kind, finalizer } = publisher;
  const heldBy = ({ metadata }: T) => ledger.claimsHeldBy({ kind, holder: keyOf(metadata) });

  function noRoomFor(wanted: Claim, held: Claim | undefined): ReportedCondition | undefined {
    const carried = held?.group === wanted.group || held?.previousGroup === wanted.group;
    const limit = !carried && limitCrossedBy(wanted, ledger.claimsBoundFor(wanted.group));
    if (limit) return status.groupFull(wanted.group, limit);
    return held || ledger.hasRoomFor(claimKey(wanted)) ? undefined : status.ledgerFull;
  }

  function hasRoom(pass: Pass<T>, wanted: Claim, held: Claim | undefined): boolean {
    const full = noRoomFor(wanted, held);
    if (!full) return true;
    pass.retry = true;
    pass.report({ conditions: [full] });
    return false;
  }

  /** The object's own standalone proxy does not count, since its device goes before the name is published. */
  async function isNameOfMachine(
    pass: Pass<T>,
    link: TailnetConnection,
    name: string,
    group: ProxyGroup,
  ): Promise<boolean> {
    const machine = await machineHolding(link, name, dnsSuffixOf(cluster.replicasOf(group)), pass.signal);
    const own = parentKey(publisher.parentOf(pass.object));
    return machine !== undefined && !cluster.secretsByDevice(machine).flatMap(parentKeysOf).includes(own);
  }

  /** A swap that began while the tailnet is out of reach would leave a name unserved until it is back. */
  async function canPublishOn(tailnet: string): Promise<boolean> {
    const link = tailnets.get(tailnet)?.link;
    await link?.polled;
    return link !== undefined && !link.failures.some(({ scope }) => scope === "services");
  }

  async function publish(
    pass: Pass<T>,
    link: TailnetConnection,
    applicant: Applicant,
    { wanted, held }: { wanted: Claim; held?: Claim },
  ): Promise<void> {
    const { tags, ports } = applicant;
    await pass.holdWith(finalizer);
    const others = () => heldBy(pass.object).filter((other) => claimKey(other) !== claimKey(wanted));
    await releaseClaims(
      others().filter((other) => !other.addresses && !isCarried(other, context)),
      context,
      pass,
    );
    // A new group starts serving as soon as the claim names it, whatever control then says.
    if (held?.addresses) await publisher.equip?.(pass, wanted);
    // Again, in the same tick as the claim: others may have taken the last room since.
    if (!hasRoom(pass, wanted, held)) return;
    const claim = await ledger.record(wanted, held);
    if (held?.domain && held.domain !== claim.domain) await removeCertificate(held.domain, context, pass);

    const outcome = await joinService(
      link,
      { name: claim.name, tags, ports, operatorId, previous: claim },
      pass.signal,
    );
    if (outcome.is === "taken")
      return pass.report({ conditions: [status.nameTaken(applicant, outcome.cause)] });
    if (outcome.is === "machine") {
      pass.retry = true;
      return pass.report({ conditions: [status.nameOfMachine(applicant)] });
    }
    if (outcome.is === "refused") {
      pass.retry = true;
      return pass.report({ conditions: status.controlRefused(claim.name, outcome.cause) });
    }
    if (outcome.wasDeleted)
      await pass.warn(serviceRecreatedReason, status.describeRecreation(outcome.service));
    await publisher.equip?.(pass, claim);
    await ledger.record({ ...claim, addresses: outcome.service.addrs, tags, ports }, claim);
    pass.report({
      conditions: [status.validHaService, status.published(claim.name)],
      warnings: status.disagreements(outcome.service, applicant),
    });

    // Only now, so that a rename to a name that cannot be had takes nothing down.
    await releaseClaims(others(), context, pass);
  }

  return {
    conditionTypes: [...status.haServiceConditions, ...(publisher.conditionTypes ?? [])],
    watch: (wake) => watchTailscaleServices(kind, wake, context),
    isInUse: (object) => hasFinalizer(object, finalizer) || heldBy(object).length > 0,
    groupsOf: (object) => heldBy(object).flatMap(({ group, previousGroup }) => [group, previousGroup]),
    tailnetsOf(object) {
      const group = cluster.proxyGroups.get(publisher.applicantOf(object, settings)?.group ?? "");
      return [...(group ? [tailnetOf(group)] : []), ...heldBy(object).map(({ tailnet }) => tailnet)];
    },
    serving: (object) => publisher.serving(object, view),
    failure: (cause) => ({ conditions: [status.cannotPublish("ControlUnavailable", cause)] }),

    async prepare(pass) {
      const applicant = publisher.applicantOf(pass.object, settings);
      if (!applicant) return undefined;
      const stop = (...conditions: ReportedCondition[]) => void pass.report({ conditions });
      pass.report({ clear: [ConditionType.haServicePublished] });
      // A release that has begun is finished whatever the spec says now, since others may be waiting for the name.
      await releaseClaims(
        heldBy(pass.object).filter(({ releasing }) => releasing),
        context,
        pass,
      );

      const admission = admit(applicant, view);
      if (admission.verdict === "refused") return stop(admission.condition);
      pass.report({ conditions: [status.validHaService] });
      if (admission.verdict === "waiting") {
        const { giveUp } = admission;
        if (giveUp && (await canPublishOn(giveUp.tailnet))) await releaseClaims([giveUp], context, pass);
        return stop(
          status.waitingToPublish(
            "NameBeingReleased",
            `waiting for ${admission.on.kind} ${admission.on.holder} to give up the name`,
          ),
        );
      }
      const { group, claim: held } = admission;
      if (held?.releasing) return undefined;

      const tailnet = tailnetOf(group);
      const link = await tailnets.usable(tailnet);
      if (typeof link === "string")
        return stop(
          status.cannotPublish(
            "TailnetUnavailable",
            `ProxyGroup "${applicant.group}" cannot reach its tailnet: ${link}`,
          ),
        );
      if (held?.group !== applicant.group && !isTrue(group, ConditionType.groupAvailable)) {
        return stop(
          status.cannotPublish(
            "ProxyGroupNotReady",
            `waiting for a replica of ProxyGroup "${applicant.group}" to run`,
          ),
        );
      }

      const fresh = { tailnet, name: applicant.name, kind, holder: applicant.holder, group: applicant.group };
      if (!hasRoom(pass, fresh, held)) return undefined;
      const claim = claimOnGroup(held ?? fresh, applicant.group, view);
      await link.polled;
      if (!held && link.servicesRefusal)
        return stop(...status.controlRefused(claim.name, link.servicesRefusal));
      const known = link.knownService(claim.name);
      const refusal = known && refusalOf(known, operatorId);
      if (refusal) return stop(status.nameTaken(applicant, refusal));
      if (!known && (await isNameOfMachine(pass, link, claim.name, group))) {
        pass.retry = true;
        return stop(status.nameOfMachine(applicant));
      }
      const wanted = publisher.complete ? publisher.complete(pass, claim, group) : claim;
      return wanted && (() => publish(pass, link, applicant, { wanted, held }));
    },

    async afterVanishing(holder, writer) {
      await releaseClaims(ledger.claimsHeldBy({ kind, holder }), context, writer);
    },

    async tearDown(pass) {
      if (!(await releaseClaims(heldBy(pass.object), context, pass))) return false;
      pass.release(finalizer);
      return true;
    },
  };
}
