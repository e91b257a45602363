import { Annotation } from "../../common/names.ts";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import { annotationOf } from "../../kubernetes/objects.ts";
import type { Service } from "../../kubernetes/types.ts";
import type { TailnetTarget } from "../../proxy/formats/egress-entries.ts";
import { serviceViolations } from "../service-validation.ts";
import { healthPort } from "./backing-service.ts";

/** The target exactly as it is annotated. The deprecated annotation does not count on a group. */
export function tailnetTargetOf(service: Service): TailnetTarget {
  return {
    ip: annotationOf(service, Annotation.tailnetIp) ?? "",
    fqdn: annotationOf(service, Annotation.tailnetFqdn) ?? "",
  };
}

/** Everything wrong with an egress Service on a group, in the official operator's words and order, and then in ours. */
export function egressViolations(service: Service, group?: ProxyGroup): string[] {
  const { type, ports = [] } = service.spec;
  const violations = serviceViolations(service, { needsHostname: false });
  if (ports.length === 0)
    violations.push("egress Service for ProxyGroup must have at least one target Port specified");
  if (type !== "ExternalName")
    violations.push(`unexpected egress Service type ${type}. The only supported type is ExternalName.`);
  if (group && group.spec.type !== "egress")
    violations.push(`egress Service references ProxyGroup of type ${group.spec.type}, must be type egress`);

  for (const [index, { name, protocol = "TCP" }] of ports.entries()) {
    // A proxy exits over a rule that it cannot set up, and so would take the group's other Services down.
    if (protocol !== "TCP" && protocol !== "UDP")
      violations.push(`spec.ports[${index}].protocol is ${protocol}; use TCP or UDP`);
    if (name === healthPort.name)
      violations.push(`spec.ports[${index}].name ${name} is reserved; choose another`);
  }
  return violations;
}
