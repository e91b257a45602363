// An Ingress's proxy chooses between HTTP and TLS by the port's number and by how the Ingress names it, and reads nothing else.

import type { ServicePort } from "../kubernetes/types.ts";
import { type Backend, describePort } from "./backends.ts";
import type { Problem } from "./finding.ts";
import type { Endpoint } from "./network.ts";

/** Whether a protocol or port name such as `https-admin` or `kubernetes.io/ws` means TLS; undefined if it does not say. */
function namesTls(name: string | undefined): boolean | undefined {
  const words = name?.toLowerCase().split(/[^a-z0-9]/) ?? [];
  if (words.some((word) => /^(https|tls|ssl|wss|grpcs|websecure)$/.test(word))) return true;
  return words.some((word) => /^(http|h2c|ws)$/.test(word)) ? false : undefined;
}

/** By the most deliberate sign that there is: appProtocol, then the ports' names, then a target port such as 8443. */
function seemsTls(
  { network }: Backend,
  { appProtocol, name, targetPort }: ServicePort,
  endpoint: Endpoint,
): boolean {
  const declared = network.podAt(endpoint.ip)?.ports.find(({ port }) => port === endpoint.port);
  const names = [appProtocol, declared?.name, typeof targetPort === "string" ? targetPort : undefined, name];
  return names.map(namesTls).find((says) => says !== undefined) ?? endpoint.port % 1000 === 443;
}

export function protocolWarning(
  backend: Backend,
  port: ServicePort,
  receivers: Endpoint[],
  sendsTls: boolean,
): Problem | undefined {
  if (receivers.every((each) => seemsTls(backend, port, each) === sendsTls)) return undefined;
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
