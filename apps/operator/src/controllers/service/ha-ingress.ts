import { admit } from "@taildeck/reconcile/ha-service/admission";
import { type Claim, claimKey } from "@taildeck/reconcile/ha-service/claims";
import { claimOnGroup } from "@taildeck/reconcile/ha-service/next-claim";
import { refusalOf } from "@taildeck/reconcile/ha-service/owners";
import * as status from "@taildeck/reconcile/ha-service/status";
import { isTrue } from "@taildeck/reconcile/kubernetes/conditions";
import { hasFinalizer, keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import { ConditionType, Finalizer } from "@taildeck/reconcile/names";
import { tailnetOf } from "@taildeck/reconcile/proxy-group/names";
import type { ReportedCondition } from "@taildeck/reconcile/report";
import { tagsOf, tailscaleServiceNameOf } from "@taildeck/reconcile/service/intent";
import type { Context } from "../../context.ts";
import { haViewOf } from "../../ha-view.ts";
import type { Pass } from "../../runtime/pass.ts";
import type { TailnetLink } from "../../tailnets/link.ts";
import { joinService } from "../../tailnets/ownership.ts";
import { releaseClaims } from "./ha-release.ts";
import { watchHaServices } from "./ha-watch.ts";
import type { Mode } from "./mode.ts";

/** A Tailscale Service on an ingress ProxyGroup. This side claims and publishes the name; the group's controller routes and advertises it. */
export function haIngressMode(context: Context): Mode {
  const { ledger, tailnets, settings, operatorId } = context;
  const view = haViewOf(context);
  const heldBy = (service: Service) => ledger.claimsHeldBy(keyOf(service.metadata));

  async function publish(
    pass: Pass<Service>,
    link: TailnetLink,
    wanted: Claim,
    held: Claim | undefined,
  ): Promise<void> {
    const tags = tagsOf(pass.object, settings);
    await pass.holdWith(Finalizer.haService);
    const claim = await ledger.record(wanted, held);

    const outcome = await joinService(
      link,
      { name: claim.name, tags, operatorId, previous: claim },
      pass.signal,
    );
    if (outcome.is === "taken")
      return pass.report({ conditions: [status.nameTaken(pass.object, outcome.cause)] });
    if (outcome.is === "refused") {
      pass.retry = true;
      return pass.report({ conditions: status.controlRefused(claim.name, outcome.cause) });
    }
    const stored = outcome.service;
    await ledger.record({ ...claim, addresses: stored.addrs, tags }, claim);
    pass.report({
      conditions: [status.validHaService, status.published(claim.name)],
      warnings: status.tagWarnings(stored, tags),
    });

    // Only now, so that a rename to a name that cannot be had takes nothing down.
    await releaseClaims(
      heldBy(pass.object).filter((other) => claimKey(other) !== claimKey(claim)),
      context,
      pass.signal,
    );
  }

  return {
    conditionTypes: status.haServiceConditions,
    watch: (wake) => watchHaServices(wake, context),
    isInUse: (service) => hasFinalizer(service, Finalizer.haService) || heldBy(service).length > 0,
    serving: (service) => status.haServingReport(service, view),
    failure: (cause) => ({ conditions: [status.cannotPublish("ControlUnavailable", cause)] }),

    async prepare(pass, intent) {
      if (intent.mode !== "haIngress") return undefined;
      const service = pass.object;
      const stop = (...conditions: ReportedCondition[]) =>
        void pass.report({ conditions, clear: [ConditionType.haServicePublished] });
      // A release that has begun is finished whatever the spec says now, since others may be waiting for the name.
      const isReleased = await releaseClaims(
        heldBy(service).filter(({ releasing }) => releasing),
        context,
        pass.signal,
      );

      const admission = admit(service, intent.group, view);
      if (admission.verdict === "refused") return stop(admission.condition);
      if (admission.verdict === "waiting") {
        if (admission.giveUp) await releaseClaims([admission.giveUp], context, pass.signal);
        return stop(
          status.validHaService,
          status.waitingToPublish(
            "NameBeingReleased",
            `waiting for Service ${admission.holder} to give up the name`,
          ),
        );
      }
      const { group, claim: held } = admission;
      if (held?.releasing && !isReleased) return undefined;

      const tailnet = tailnetOf(group);
      const link = await tailnets.usable(tailnet);
      if (typeof link === "string")
        return stop(
          status.validHaService,
          status.cannotPublish(
            "TailnetUnavailable",
            `ProxyGroup "${intent.group}" cannot reach its tailnet: ${link}`,
          ),
        );
      if (held?.group !== intent.group && !isTrue(group, ConditionType.groupAvailable)) {
        return stop(
          status.validHaService,
          status.waitingToPublish(
            "ProxyGroupNotReady",
            `waiting for a replica of ProxyGroup "${intent.group}" to run`,
          ),
        );
      }

      const name = held?.name ?? tailscaleServiceNameOf(service);
      const wanted = claimOnGroup(
        held ?? { tailnet, name, kind: "Service", holder: keyOf(service.metadata), group: intent.group },
        intent.group,
        view,
      );
      await link.polled;
      const known = link.knownService(name);
      const refusal = known && refusalOf(known, operatorId);
      if (refusal) return stop(status.nameTaken(service, refusal));
      return () => publish(pass, link, wanted, held);
    },

    async tearDown(pass) {
      if (!(await releaseClaims(heldBy(pass.object), context, pass.signal))) return false;
      pass.release(Finalizer.haService);
      return true;
    },
  };
}
