import { ConditionType, Finalizer } from "@taildeck/reconcile/common/names";
import { certificateObjects } from "@taildeck/reconcile/exposure/certificate";
import { hasHandlers, planHandlers } from "@taildeck/reconcile/exposure/handlers";
import { type IngressIntent, plainHttpOf } from "@taildeck/reconcile/exposure/ingress-intent";
import { ingressClassProblem } from "@taildeck/reconcile/exposure/ingress-validation";
import { ingressApplicant } from "@taildeck/reconcile/exposure/tailscale-service/applicant";
import {
  maxSitesBytes,
  roomLeftBy,
  siteBytes,
} from "@taildeck/reconcile/exposure/tailscale-service/capacity";
import { domainOf } from "@taildeck/reconcile/exposure/tailscale-service/claims";
import { groupFull, invalidHaService } from "@taildeck/reconcile/exposure/tailscale-service/status";
import { haIngressReport } from "@taildeck/reconcile/kinds/ingress/status";
import type { Ingress } from "@taildeck/reconcile/kubernetes/types";
import { entriesOf } from "@taildeck/reconcile/proxy/formats/ingress-routes";
import { siteFor } from "@taildeck/reconcile/proxy/formats/serve-config";
import { dnsSuffixOf } from "@taildeck/reconcile/proxy/group/replicas";
import { ingressParent } from "@taildeck/reconcile/proxy/parent";
import { compact } from "es-toolkit";
import type { Context } from "../../context.ts";
import type { Mode } from "../modes.ts";
import { tailscaleServiceMode } from "../tailscale-service/mode.ts";

/** An Ingress on an ingress ProxyGroup: a Tailscale Service like a Service's, with a domain and its certificate. */
export function haIngressMode(context: Context): Mode<Ingress, IngressIntent> {
  const { cluster, settings, view } = context;
  return tailscaleServiceMode(context, {
    kind: "Ingress",
    finalizer: Finalizer.haIngress,
    conditionTypes: [ConditionType.https],
    applicantOf: ingressApplicant,
    parentOf: ingressParent,
    serving: haIngressReport,

    complete(pass, claim, group) {
      const problem = ingressClassProblem(
        settings.ingressClassName,
        cluster.ingressClasses.get(settings.ingressClassName),
      );
      if (problem)
        return void pass.report({ conditions: [invalidHaService(problem, "InvalidIngressClass")] });
      const suffix = dnsSuffixOf(cluster.replicasOf(group));
      const domain = suffix ? domainOf(claim, suffix) : claim.domain;
      if (!domain) return undefined;
      const { handlers, warnings } = planHandlers(pass.object, domain, view);
      pass.report({ warnings });
      const { sites } = entriesOf(cluster.configMapOf(group));
      const growth =
        siteBytes(claim.name, siteFor(domain, handlers, plainHttpOf(pass.object))) -
        siteBytes(claim.name, sites[claim.name]);
      if (growth > 0 && growth > roomLeftBy(sites)) {
        pass.retry = true;
        return void pass.report({
          conditions: [groupFull(claim.group, `${maxSitesBytes / 1024} KiB of Ingress routes`)],
        });
      }
      return hasHandlers(handlers) || claim.domain ? { ...claim, domain } : undefined;
    },

    async equip(pass, { domain = "", group, previousGroup }) {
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
