// Follows an Ingress's paths to their backends, whichever proxy serves them.

import { compact, isEqual, uniq, upperFirst } from "es-toolkit";
import { addressOf, hasHandlers, type IngressRoutes, planHandlers } from "../../exposure/handlers.ts";
import { protocolWarning } from "../../exposure/health/backend-protocol.ts";
import { checkPort, type PortCheck, summaryOf } from "../../exposure/health/backends.ts";
import type { Backend } from "../../exposure/health/network.ts";
import { plainHttpOf } from "../../exposure/ingress-intent.ts";
import {
  degraded,
  down,
  type Finding,
  listed,
  mostSevere,
  type Problem,
  passes,
  plural,
  quoted,
  worstOfParallel,
} from "../../health/finding.ts";
import { idleStep, type Step, step, warningsOn } from "../../health/path.ts";
import type { Ingress } from "../../kubernetes/types.ts";
import type { SiteContent } from "../../proxy/formats/serve-config.ts";

function droppedProblem({ dropped: [first, ...others] }: IngressRoutes): Omit<Problem, "reason"> | undefined {
  if (!first) return undefined;
  const { cause, fix: advice } = first;
  return {
    message: `${quoted(upperFirst(cause))}${others.length ? ` ${plural(others.length, "other")} ${others.length === 1 ? "is" : "are"} left out too.` : ""}`,
    fix: advice
      ? quoted(upperFirst(advice))
      : "Name a Service in the Ingress's namespace that has a cluster IP and that port, or create it. The path then comes up by itself.",
  };
}

/** If the spec yields no path at all, the operator refuses all of it. Otherwise it drops those that it cannot serve. */
function unservedPaths(planned: IngressRoutes): { refusal?: Finding; dropped?: Finding } {
  const left = droppedProblem(planned);
  if (!hasHandlers(planned.handlers)) {
    const message = `The Ingress has no path that can be served. ${left?.message ?? "It has neither a default backend nor a rule with paths."}`;
    const fix = left?.fix ?? "Add spec.defaultBackend, or http.paths to a rule.";
    return { refusal: down({ reason: "NoValidPaths", message, fix }) };
  }
  if (!left) return {};
  const message = `Part of the Ingress is not served. ${left.message}`;
  return { dropped: degraded({ reason: "PathDropped", message, fix: left.fix }) };
}

interface Mount {
  path: string;
  ip: string;
  port: number;
  usesTls: boolean;
}

/** Follows the paths that lead to one port of a backend. */
function checkMounts(backend: Backend, number: number, mounts: Mount[]): Omit<PortCheck, "receivers"> {
  const { metadata, spec } = backend.service;
  const paths = listed(mounts.map(({ path }) => path));
  const ports = (spec.ports ?? []).filter(({ protocol = "TCP" }) => protocol === "TCP");
  const port = ports.find((each) => each.port === number);
  if (!port) {
    const finding = down({
      reason: "BackendPortMissing",
      message: `The path ${paths} leads to port ${number} of the Service ${metadata.name}, which has no such TCP port.`,
      fix: `Use one of the Service's own ports (${listed(ports.map((each) => String(each.port))) || "it has none"}), not its targetPort.`,
    });
    return { finding, warnings: [] };
  }
  const { finding, warnings, receivers } = checkPort(backend, port, spec.clusterIP ?? "");
  const ofProtocol = uniq(mounts.map(({ usesTls }) => usesTls)).map((usesTls) =>
    protocolWarning(backend, port, receivers, usesTls),
  );
  const effect = passes(finding) ? "Requests may fail" : "Nothing answers";
  return {
    finding: finding && {
      ...finding,
      message: `${effect} for ${paths}, served by the Service ${metadata.name}. ${finding.message}`,
    },
    warnings: compact([...warnings, ...ofProtocol]),
  };
}

function backendStep(backend: Backend, mounts: Mount[]): Step {
  const checks = [...Map.groupBy(mounts, ({ port }) => port)].map(([port, alike]) =>
    checkMounts(backend, port, alike),
  );
  const finding = worstOfParallel(checks.map((check) => check.finding));
  const summary = `${summaryOf(backend, finding)}, for ${listed(mounts.map(({ path }) => path))}`;
  return {
    ...step("backend", backend.service.metadata.name, summary, finding),
    warnings: warningsOn(checks),
  };
}

/** Follows what the proxy has been given, or if it has nothing yet, what it will be. `host` is the one that rules may name. */
export function followPaths(
  ingress: Ingress,
  host: string | undefined,
  served: SiteContent | undefined,
  { network, proxies, clock }: Omit<Backend, "service">,
) {
  const planned = planHandlers(ingress, host, network);
  const mounts = Object.entries((served ?? planned).handlers).map(
    ([path, handler]): Mount => ({
      path,
      ...addressOf(handler),
      usesTls: handler.Proxy?.startsWith("https") ?? false,
    }),
  );
  const backends = [...Map.groupBy(mounts, ({ ip }) => ip)].map(([ip, alike]): Step => {
    const service = network
      .servicesWithClusterIp(ip)
      .find(({ metadata }) => metadata.namespace === ingress.metadata.namespace);
    return service
      ? backendStep({ service, network, proxies, clock }, alike)
      : idleStep("backend", ip, "No Service has this address");
  });
  const serving = backends.some(({ finding, idle }) => passes(finding) && !idle);
  const worst = mostSevere(backends.map(({ finding }) => finding));

  return {
    ...unservedPaths(planned),
    /** The proxy has been given what the spec yields. */
    isCurrent: isEqual([served?.handlers, served?.plainHttp], [planned.handlers, plainHttpOf(ingress)]),
    summary: plural(mounts.length, "path"),
    backends,
    serving,
    /** The finding for all of the backends together. */
    finding: worst && serving ? degraded(worst) : worst,
    warnings: backends.flatMap(({ warnings = [] }) => warnings),
  };
}
