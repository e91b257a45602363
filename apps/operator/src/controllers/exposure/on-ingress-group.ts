import { type IngressGroupPlan, ingressGroupBlocked } from "@taildeck/reconcile/cluster";
import {
  Annotation,
  ConditionType,
  ownershipConflictOf,
  type ProxyKind,
  type Report,
  type ReportedCondition,
  serviceRecreatedReason,
} from "@taildeck/reconcile/common";
import type { ProxyGroup } from "@taildeck/reconcile/crds";
import {
  admit,
  type Claim,
  claimKey,
  claimOnGroup,
  limitCrossedBy,
  type NameRequest,
  type RequesterKind,
  requesters,
  tailscaleServiceStatus as status,
  type TailscaleServiceView,
} from "@taildeck/reconcile/exposure";
import { annotationOf, hasFinalizer, keyOf } from "@taildeck/reconcile/kubernetes";
import { dnsSuffixOf, parentFor, parentKey, parentKeysOf, tailnetOf } from "@taildeck/reconcile/proxy";
import type { Context } from "../../runtime/context.ts";
import { retryWith, stall } from "../../runtime/controller.ts";
import type { Pass, Reconciled } from "../../runtime/pass.ts";
import { done, type Result } from "../../runtime/result.ts";
import type { TailnetConnection } from "../../tailnets/connection.ts";
import { joinService, machineHolding } from "../../tailnets/ownership.ts";
import { connectionTo } from "../proxies/provision.ts";
import type { Mode } from "./modes.ts";
import { hasGroupEntry, releaseClaims, removeCertificate } from "./release.ts";
import { watchTailscaleServices } from "./watch.ts";

/** What one kind adds to the steps that publish a Tailscale Service. */
interface PublishingKind<T extends Reconciled> {
  kind: ProxyKind<T, RequesterKind>;
  conditionTypes?: string[];
  /** Adds to the claim what the kind needs, or reports why it cannot be served yet and returns the pass's result. */
  complete?(pass: Pass<T>, claim: Claim, group: ProxyGroup): Claim | Result;
  /** Writes the objects that the group needs before it can serve the claim. */
  writeCertificate?(pass: Pass<T>, claim: Claim): Promise<void>;
  serving(object: T, view: TailscaleServiceView): Report;
}

/** A Tailscale Service on an ingress ProxyGroup. This side claims and publishes the name; the group's controller routes and advertises it. */
export function ingressGroupMode<T extends Reconciled>(
  context: Context,
  publisher: PublishingKind<T>,
): Mode<T, IngressGroupPlan> {
  const { ledger, tailnets, operatorId, view } = context;
  const kind = publisher.kind.name;
  const { finalizer } = requesters[kind];
  const asOwner = ({ metadata }: T) => ({ kind, holder: keyOf(metadata) });
  const claimsOf = (object: T) => ledger.claimsOwnedBy(asOwner(object));

  function noRoomFor(wanted: Claim, current: Claim | undefined): ReportedCondition | undefined {
    const hasGroupEntry = current?.group === wanted.group || current?.previousGroup === wanted.group;
    const limit = !hasGroupEntry && limitCrossedBy(wanted, ledger.claimsBoundFor(wanted.group));
    if (limit) return status.groupFull(wanted.group, limit);
    return current || ledger.hasRoomFor(claimKey(wanted)) ? undefined : status.ledgerFull;
  }

  /** The object's own standalone proxy does not count, since its device goes before the name is published. */
  async function isNameOfMachine(
    pass: Pass<T>,
    connection: TailnetConnection,
    name: string,
    group: ProxyGroup,
  ): Promise<boolean> {
    const machine = await machineHolding(connection, name, dnsSuffixOf(view.replicas(group)), pass.signal);
    const own = parentKey(parentFor(publisher.kind.parentLabels, pass.object));
    return machine !== undefined && !view.secretsOfDevice(machine).flatMap(parentKeysOf).includes(own);
  }

  /** Objects must not begin to swap names while the tailnet is unreachable, or one name goes unserved until it is back. */
  async function canPublishOn(tailnet: string): Promise<boolean> {
    const connection = tailnets.get(tailnet)?.connection;
    await connection?.polled;
    return connection !== undefined && !connection.failures.some(({ scope }) => scope === "services");
  }

  async function publish(
    pass: Pass<T>,
    connection: TailnetConnection,
    request: NameRequest,
    { wanted, current }: { wanted: Claim; current?: Claim },
  ): Promise<Result> {
    const { tags, ports } = request;
    await pass.addFinalizer(finalizer);
    const others = () => claimsOf(pass.object).filter((other) => claimKey(other) !== claimKey(wanted));
    const unpublished = others().filter((other) => !other.addresses && !hasGroupEntry(other, context));
    await releaseClaims(unpublished, context, pass);
    // A new group starts serving as soon as the claim names it, whatever the control API then answers.
    if (current?.addresses) await publisher.writeCertificate?.(pass, wanted);
    // This is checked again in the same tick as the claim, since others may have taken the last room.
    const full = noRoomFor(wanted, current);
    if (full) return retryWith(pass, full);
    const claim = await ledger.record(wanted, current);
    if (current?.domain && current.domain !== claim.domain)
      await removeCertificate(current.domain, context, pass);

    const publication = { name: claim.name, tags, ports, operatorId, previous: claim };
    const outcome = await joinService(connection, publication, pass.signal);
    if (outcome.is === "taken") return stall(pass, [status.nameTaken(request, outcome.cause)]);
    if (outcome.is === "machine") return retryWith(pass, status.nameOfMachine(request));
    if (outcome.is === "refused") return retryWith(pass, ...status.controlRefused(claim.name, outcome.cause));
    if (outcome.wasDeleted)
      await pass.warn(serviceRecreatedReason, status.describeRecreation(outcome.service));
    await publisher.writeCertificate?.(pass, claim);
    await ledger.record({ ...claim, addresses: outcome.service.addrs, tags, ports }, claim);
    pass.report({
      conditions: [status.published(claim.name)],
      warnings: status.disagreements(outcome.service, request),
    });

    // The old name goes only now, so that a rename to a name that cannot be had takes nothing down.
    await releaseClaims(others(), context, pass);
    return done;
  }

  return {
    conditionTypes: [...status.haServiceConditions, ...(publisher.conditionTypes ?? [])],
    watches: (enqueue) => watchTailscaleServices(kind, enqueue, context),
    isInUse: (object) => hasFinalizer(object, finalizer) || claimsOf(object).length > 0,
    serving: (object) => publisher.serving(object, view),
    failure: (cause) => ({ conditions: [status.cannotPublish("ControlUnavailable", cause)] }),

    tailnetsOf(object) {
      const group = view.group(annotationOf(object, Annotation.proxyGroup));
      return [...(group ? [tailnetOf(group)] : []), ...claimsOf(object).map(({ tailnet }) => tailnet)];
    },

    async releaseNames(pass) {
      // A release that has begun is finished, since others may be waiting for the name.
      const begun = claimsOf(pass.object).filter(({ releasing }) => releasing);
      await releaseClaims(begun, context, pass);
      // When objects swap their names, one of them has to give its name up first.
      const request = view.requestOf(asOwner(pass.object));
      const admission = request && admit(request, view);
      const giveUp = admission && "giveUp" in admission && admission.giveUp;
      if (giveUp && (await canPublishOn(giveUp.tailnet))) await releaseClaims([giveUp], context, pass);
    },

    async check(pass, plan) {
      const { request } = plan;
      pass.report({ clear: [ConditionType.haServicePublished] });
      if (plan.action === "blocked") return stall(pass, ingressGroupBlocked(plan, request));
      pass.report({ conditions: [status.validHaService] });

      const { group, claim: current } = plan;
      const tailnet = tailnetOf(group);
      const connection = connectionTo(tailnet, context);
      const fresh = { tailnet, name: request.name, kind, holder: request.holder, group: request.group };
      const full = noRoomFor(fresh, current);
      if (full) return retryWith(pass, full);
      const claim = claimOnGroup(current ?? fresh, request.group, view);
      await connection.polled;
      if (!current && connection.servicesRefusal)
        return stall(pass, status.controlRefused(claim.name, connection.servicesRefusal));
      const known = connection.knownService(claim.name);
      const refusal = known && ownershipConflictOf(known, operatorId);
      if (refusal) return stall(pass, [status.nameTaken(request, refusal)]);
      if (!known && (await isNameOfMachine(pass, connection, claim.name, group)))
        return retryWith(pass, status.nameOfMachine(request));
      const wanted = publisher.complete?.(pass, claim, group) ?? claim;
      return "is" in wanted ? wanted : () => publish(pass, connection, request, { wanted, current });
    },

    async onDeleted(holder, writer) {
      await releaseClaims(ledger.claimsOwnedBy({ kind, holder }), context, writer);
    },

    async tearDown(pass) {
      if (!(await releaseClaims(claimsOf(pass.object), context, pass))) return false;
      pass.removeFinalizer(finalizer);
      return true;
    },
  };
}
