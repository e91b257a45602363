// Where an Ingress's paths lead, whichever proxy serves them.

import { compact, isEqual, upperFirst } from "es-toolkit";
import { addressOf, type Backends, hasHandlers, planHandlers } from "../ingress/handlers.ts";
import { plainHttpOf } from "../ingress/intent.ts";
import type { SiteContent } from "../ingress/serve-config.ts";
import { keyOf } from "../kubernetes/objects.ts";
import type { EndpointSlice, Ingress, Service } from "../kubernetes/types.ts";
import type { Warning } from "../report.ts";
import { endpointsStep } from "./backends.ts";
import { down, type Finding, gravest, type Problem, plural, quoted } from "./finding.ts";
import { idleStep, type Step, step } from "./path.ts";

export interface BackendEvidence extends Backends {
  slicesOf(serviceKey: string): EndpointSlice[];
}

export interface Paths {
  /** The spec yields no path at all, so the operator applies none of it. */
  refusal?: Finding;
  /** Some of the spec's paths are left out. */
  dropped?: Finding;
  /** The proxy has been given what the spec yields. */
  isCurrent: boolean;
  summary: string;
  backends: Step[];
  serving: boolean;
  /** What the backends come to together. */
  finding?: Finding;
}

function droppedProblem(warnings: Warning[]): Omit<Problem, "reason"> | undefined {
  const [first, ...others] = warnings.filter(({ reason }) => reason === "InvalidIngressBackend");
  if (!first) return undefined;
  const [cause = "", advice] = first.message.split(/(?<=unsupported); /);
  return {
    message: `${quoted(upperFirst(cause))}${others.length ? ` ${plural(others.length, "other")} ${others.length === 1 ? "is" : "are"} left out too.` : ""}`,
    fix: advice
      ? quoted(upperFirst(advice))
      : "Name a Service in the Ingress's namespace that has a cluster IP and that port, or create it. The path then comes up by itself.",
  };
}

function backendStep(service: Service, mounts: Mount[], evidence: BackendEvidence): Step {
  const { name } = service.metadata;
  const ports = (service.spec.ports ?? [])
    .filter(({ protocol = "TCP" }) => protocol === "TCP")
    .map(({ port }) => port);
  const paths = mounts.map(({ path }) => path).join(", ");
  const astray = mounts.find(({ port }) => !ports.includes(port));
  const { summary, finding } = endpointsStep(service, evidence.slicesOf(keyOf(service.metadata)));
  const problem = astray
    ? down({
        reason: "BackendPortMissing",
        message: `The path ${astray.path} leads to port ${astray.port} of the Service ${name}, which has no such TCP port.`,
        fix: `Use one of the Service's own ports (${ports.join(", ") || "it has none"}), not its targetPort.`,
      })
    : finding && {
        ...finding,
        message: `Nothing answers for ${paths}, served by the Service ${name}. ${finding.message}`,
      };
  return step("backend", name, `${summary}, for ${paths}`, problem);
}

interface Mount {
  path: string;
  ip: string;
  port: number;
}

/** Follows what the proxy has been given, or if it has nothing yet, what it will be. `host` is the one that rules may name. */
export function followPaths(
  ingress: Ingress,
  host: string | undefined,
  served: SiteContent | undefined,
  evidence: BackendEvidence,
): Paths {
  const planned = planHandlers(ingress, host, evidence);
  const mounts = Object.entries((served ?? planned).handlers).map(
    ([path, handler]): Mount => ({ path, ...addressOf(handler) }),
  );
  const backends = [...Map.groupBy(mounts, ({ ip }) => ip)].map(([ip, alike]) => {
    const service = evidence
      .servicesWithClusterIp(ip)
      .find(({ metadata }) => metadata.namespace === ingress.metadata.namespace);
    return service
      ? backendStep(service, alike, evidence)
      : idleStep("backend", ip, "No Service has this address");
  });
  const serving = backends.some(({ finding, idle }) => !finding && !idle);
  const worst = gravest(compact(backends.map(({ finding }) => finding)));

  const left = droppedProblem(planned.warnings);
  const isEmpty = !hasHandlers(planned.handlers);
  return {
    refusal: isEmpty
      ? down({
          reason: "NoValidPaths",
          message: `The Ingress has no path that can be served. ${left?.message ?? "It has neither a default backend nor a rule with paths."}`,
          fix: left?.fix ?? "Add spec.defaultBackend, or http.paths to a rule.",
        })
      : undefined,
    dropped:
      left && !isEmpty
        ? {
            ...left,
            status: "Degraded",
            reason: "PathDropped",
            message: `Part of the Ingress is not served. ${left.message}`,
          }
        : undefined,
    isCurrent: isEqual([served?.handlers, served?.plainHttp], [planned.handlers, plainHttpOf(ingress)]),
    summary: plural(mounts.length, "path"),
    backends,
    serving,
    finding: worst && serving ? { ...worst, status: "Degraded" } : worst,
  };
}
