// An egress Service is turned into an alias of its proxy. What that replaces is noted on the proxy's own Service, to be put back.

import { z } from "zod";
import { parseJson } from "../../common/json.ts";
import type { Warning } from "../../common/report.ts";
import type { OperatorSettings } from "../../common/settings.ts";
import { annotationOf } from "../../kubernetes/objects.ts";
import type { ObjectMeta, Service, StringMap } from "../../kubernetes/types.ts";

const noteKey = "taildeck/replaced-spec";
const replacedSpec = z.object({
  type: z.string(),
  externalName: z.string().optional(),
  selector: z.record(z.string(), z.string()).optional(),
});

export const contestedAlias: Warning = {
  reason: "ExternalNameContested",
  message: "something keeps resetting spec.externalName, and traffic stops each time",
  fix: "have your GitOps tool ignore that field",
};

/** A user's Service, and the name of the proxy's Service in the operator's namespace. */
export interface Alias {
  service: Service;
  intent: { direction: "ingress" | "egress" };
  name: string;
  settings: OperatorSettings;
}

/** Whether the Service is an alias of the proxy. The cluster domain is ignored, since it may have changed. */
export function pointsAtProxy({ spec }: Service, proxy: Pick<ObjectMeta, "name" | "namespace">): boolean {
  return spec.externalName?.startsWith(`${proxy.name}.${proxy.namespace}.svc.`) ?? false;
}

export function replacedSpecNote({ service, intent, name, settings }: Alias): StringMap | undefined {
  if (intent.direction !== "egress" || pointsAtProxy(service, { name, namespace: settings.namespace }))
    return undefined;
  const { type, externalName, selector } = service.spec;
  return { [noteKey]: JSON.stringify({ type, externalName, selector }) };
}

/** A merge patch for the user's Service, if it needs one. */
export function aliasPatch({ service, intent, name, settings }: Alias): object | undefined {
  const externalName = `${name}.${settings.namespace}.svc.${settings.clusterDomain}`;
  const isAlias = service.spec.type === "ExternalName" && service.spec.externalName === externalName;
  return intent.direction === "egress" && !isAlias
    ? { spec: { type: "ExternalName", externalName, selector: null } }
    : undefined;
}

/** Undoes `aliasPatch`, unless the user has changed the alias since or the official operator made it. */
export function restorePatch(service: Service, proxy: Service): object | undefined {
  const replaced = parseJson(annotationOf(proxy, noteKey), replacedSpec);
  if (!replaced || !pointsAtProxy(service, proxy.metadata)) return undefined;
  // An ExternalName Service may lose its ports, and no other type can do without.
  if (replaced.type !== "ExternalName" && !service.spec.ports?.length) return undefined;
  return { spec: { externalName: null, ...replaced } };
}
