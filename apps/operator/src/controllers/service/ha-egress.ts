import { hasFinalizer, labelOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import { Annotation, ConditionType, Finalizer, Label } from "@taildeck/reconcile/names";
import { serviceParent } from "@taildeck/reconcile/proxy/parent";
import { fails, type Report } from "@taildeck/reconcile/report";
import type { Context } from "../../context.ts";
import type { Mode } from "../modes.ts";

const unsupported = (advice: string): Report => ({
  conditions: [
    fails(
      ConditionType.haEgressSupported,
      "Unsupported",
      `Taildeck does not serve egress Services on a ProxyGroup yet; ${advice}`,
    ),
  ],
});

/** Not supported: such Services are reported, and what the official operator made for them is left untouched. */
export function haEgressMode({ cluster }: Context): Mode {
  const leftoverOf = (service: Service) =>
    cluster.childrenOf(serviceParent(service)).services.find((child) => labelOf(child, Label.proxyGroup));
  return {
    conditionTypes: [ConditionType.haEgressSupported],
    isInUse: (service) => hasFinalizer(service, Finalizer.default) && leftoverOf(service) !== undefined,
    failure: () => ({}),

    async prepare(pass) {
      pass.report(unsupported(`remove the annotation ${Annotation.proxyGroup} to get a standalone proxy`));
      return undefined;
    },

    async tearDown(pass) {
      pass.report(
        unsupported(
          `to go on, delete Service ${cluster.keyOf(leftoverOf(pass.object)?.metadata.name ?? "")}, its EndpointSlices and its entry in the group's ConfigMap`,
        ),
      );
      return false;
    },
  };
}
