import { createSocket, type Socket } from "node:dgram";
import { once } from "node:events";
import type { KubeClient } from "@taildeck/kube/client";
import { endpointSlices, services } from "@taildeck/reconcile/kubernetes/resources";
import { type Answer, AUTHORITATIVE_ANSWER, decode, encode, RECURSION_AVAILABLE } from "dns-packet";
import { gateway } from "./network.ts";

export const clusterDomain = "cluster.local";
const responseCode = { found: 0, failed: 2, noSuchName: 3 };

/** Answers for the IPv4 addresses of Services, as cluster DNS does. No other name exists. */
export async function serveClusterDns(kube: KubeClient): Promise<Socket> {
  const socket = createSocket("udp4", (query, client) => {
    // A lost reply is asked for again.
    replyTo(query, kube)
      .then((reply) => socket.send(reply, client.port, client.address))
      .catch(() => {});
  });
  await once(socket.bind(53, gateway), "listening");
  return socket;
}

async function replyTo(query: Buffer, kube: KubeClient): Promise<Buffer> {
  const { id, questions } = decode(query);
  const reply = (code: number, answers: Answer[] = []) =>
    encode({
      type: "response",
      id,
      flags: AUTHORITATIVE_ANSWER | RECURSION_AVAILABLE | code,
      questions,
      answers,
    });
  const [question] = questions ?? [];
  if (!question) return reply(responseCode.failed);
  const records = await recordsOf(question.name, kube);
  if (!records) return reply(responseCode.noSuchName);
  return reply(responseCode.found, question.type === "A" ? records : []);
}

/** Undefined if there is no such name. */
async function recordsOf(domainName: string, kube: KubeClient): Promise<Answer[] | undefined> {
  const [name = "", namespace, ...rest] = domainName.toLowerCase().split(".");
  if (rest.join(".") !== `svc.${clusterDomain}`) return undefined;
  const service = await kube.get(services, { namespace, name });
  if (!service) return undefined;

  const { externalName, clusterIP = "" } = service.spec;
  if (externalName) {
    const records = await recordsOf(externalName, kube);
    return records && [{ type: "CNAME", name: domainName, data: externalName }, ...records];
  }
  const addresses = clusterIP === "None" ? await readyAddresses(kube, namespace, name) : [clusterIP];
  return addresses.map((data) => ({ type: "A", name: domainName, data }));
}

async function readyAddresses(
  kube: KubeClient,
  namespace: string | undefined,
  name: string,
): Promise<string[]> {
  const labelSelector = `kubernetes.io/service-name=${name}`;
  const { items } = await kube.list(endpointSlices, { namespace, labelSelector });
  return items
    .flatMap(({ endpoints }) => endpoints ?? [])
    .flatMap(({ addresses, conditions }) => (conditions?.ready ? addresses : []));
}
