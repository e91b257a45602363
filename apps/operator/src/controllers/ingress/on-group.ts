import type { IngressGroupPlan } from "@taildeck/reconcile/cluster";
import { ConditionType } from "@taildeck/reconcile/common";
import {
  certificateObjects,
  domainOf,
  groupFull,
  hasHandlers,
  ingressClassProblem,
  invalidHaService,
  maxSitesBytes,
  plainHttpOf,
  planHandlers,
  roomLeftBy,
  siteBytes,
} from "@taildeck/reconcile/exposure";
import { haIngressReport, ingressKind } from "@taildeck/reconcile/kinds/ingress";
import type { Ingress } from "@taildeck/reconcile/kubernetes";
import { dnsSuffixOf, ingressParent, siteFor } from "@taildeck/reconcile/proxy";
import { compact } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import { retryWith, stall } from "../../runtime/controller.ts";
import { stalled } from "../../runtime/result.ts";
import type { Mode } from "../exposure/modes.ts";
import { ingressGroupMode } from "../exposure/on-ingress-group.ts";

/** An Ingress on an ingress ProxyGroup: a Tailscale Service like a Service's, with a domain and its certificate. */
export function haIngressMode(context: Context): Mode<Ingress, IngressGroupPlan> {
  const { cluster, settings, view } = context;
  return ingressGroupMode(context, {
    kind: ingressKind,
    conditionTypes: [ConditionType.https],

    serving: haIngressReport,

    complete(pass, claim, group) {
      const problem = ingressClassProblem(
        settings.ingressClassName,
        cluster.ingressClasses.get(settings.ingressClassName),
      );
      if (problem) return stall(pass, [invalidHaService(problem, "InvalidIngressClass")]);
      const suffix = dnsSuffixOf(view.replicas(group));
      const domain = suffix ? domainOf(claim, suffix) : claim.domain;
      if (!domain) return stalled;
      const { handlers, warnings } = planHandlers(pass.object, domain, view);
      pass.report({ warnings });
      const { sites } = view.entriesOn(group);
      const growth =
        siteBytes(claim.name, siteFor(domain, handlers, plainHttpOf(pass.object))) -
        siteBytes(claim.name, sites[claim.name]);
      if (growth > 0 && growth > roomLeftBy(sites))
        return retryWith(pass, groupFull(claim.group, `${maxSitesBytes / 1024} KiB of Ingress routes`));
      return hasHandlers(handlers) || claim.domain ? { ...claim, domain } : stalled;
    },

    async writeCertificate(pass, { domain = "", group, previousGroup }) {
      const isNew = view.certificate(domain) === undefined;
      const { secret, role, binding } = certificateObjects({
        parent: ingressParent(pass.object),
        domain,
        namespace: cluster.namespace,
        group,
        // The previous group reads the certificate until the move is over.
        accounts: compact([group, previousGroup]),
        isNew,
      });
      await pass.ensure(cluster.secrets, secret);
      await pass.ensure(cluster.roles, role);
      await pass.ensure(cluster.roleBindings, binding);
    },
  });
}
