// An Ingress's proxy chooses between HTTP and TLS by the port's number and by how the Ingress names it, and reads nothing else.

import type { Problem } from "../../health/finding.ts";
import type { ServicePort } from "../../kubernetes/types.ts";
import { type Backend, describePort, type Endpoint, podBehind } from "./network.ts";

/** Whether a protocol or port name such as `https-admin` or `kubernetes.io/ws` means TLS. It is undefined if the name does not say. */
function namesTls(name: string | undefined): boolean | undefined {
  const words = name?.toLowerCase().split(/[^a-z0-9]/) ?? [];
  if (words.some((word) => /^(https|tls|ssl|wss|grpcs|websecure)$/.test(word))) return true;
  return words.some((word) => /^(http|h2c|ws)$/.test(word)) ? false : undefined;
}

/**
 * `appProtocol` decides, and after it a probe that speaks HTTPS to the port. Otherwise the ports' names and a target
 * port such as 8443 or 80 are signs, and none may disagree.
 */
function expects(usesTls: boolean, { network }: Backend, port: ServicePort, endpoint: Endpoint): boolean {
  const stated = namesTls(port.appProtocol);
  if (stated !== undefined) return stated === usesTls;
  const { ports = [], probes = [] } = podBehind(endpoint, network) ?? {};
  const probe = probes.find((each) => each.port === endpoint.port);
  if (probe?.usesTls) return usesTls;
  const declared = ports.find((each) => each.port === endpoint.port);
  const signs = [port.name, String(port.targetPort), declared?.name].map(namesTls);
  const hasTlsSign = signs.includes(true) || endpoint.port % 1000 === 443;
  const hasPlainSign = signs.includes(false) || endpoint.port === 80;
  return usesTls ? hasTlsSign && !hasPlainSign : !hasTlsSign;
}

export function protocolWarning(
  backend: Backend,
  port: ServicePort,
  receivers: Endpoint[],
  sendsTls: boolean,
): Problem | undefined {
  if (receivers.every((each) => expects(sendsTls, backend, port, each))) return undefined;
  const reason = "BackendProtocolMismatch";
  const target = `port ${describePort(port)} of the Service ${backend.service.metadata.name}`;
  if (sendsTls) {
    return {
      reason,
      message: `The proxy speaks TLS to ${target}, which seems to expect plain HTTP.`,
      fix: "Use a port that is neither 443 nor given by the name https. If it does expect TLS, say so with `appProtocol: https`.",
    };
  }
  return {
    reason,
    message: `The proxy sends plain HTTP to ${target}, which seems to expect TLS.`,
    fix: `${port.name === "https" ? "Give the port by its name" : "Name the Service's port https, and give it by that name"} in the Ingress: \`port: {name: https}\`. If it does expect plain HTTP, say so with \`appProtocol: http\`.`,
  };
}
