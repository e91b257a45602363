import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { parseKey } from "@taildeck/reconcile/kubernetes/objects";
import type { Resource } from "@taildeck/reconcile/kubernetes/resources";
import { loopback } from "@taildeck/sandbox/host/ports";
import { expect, onTestFinished } from "vitest";
import type { Cluster } from "./cluster.ts";
import { eventually } from "./eventually.ts";

/**
 * Has the API server answer the next update of one object with 409, through an admission webhook.
 * Unlike a rival write, this causes no watch event that could stand in for a retry.
 */
export async function conflictOnce(
  cluster: Cluster,
  resource: Resource<unknown>,
  key: string,
): Promise<void> {
  const certificate = cluster.installation.sandbox.workspace.path("certificates/apiserver");
  const [cert, privateKey] = [readFileSync(`${certificate}.crt`), readFileSync(`${certificate}.key`)];
  let hasRefused = false;
  const server = createServer({ cert, key: privateKey }, async (incoming, reply) => {
    const { request, ...review } = (await json(incoming)) as { request: { uid: string; dryRun: boolean } };
    const allowed = hasRefused;
    hasRefused ||= !request.dryRun;
    const status = allowed ? undefined : { code: 409, reason: "Conflict", message: "simulated conflict" };
    reply.setHeader("content-type", "application/json");
    reply.end(JSON.stringify({ ...review, response: { uid: request.uid, allowed, status } }));
  });
  await once(server.listen(0, loopback), "listening");
  onTestFinished(() => void server.close());

  const name = parseKey(key);
  const configuration = {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: "ValidatingWebhookConfiguration",
    metadata: { name: `conflict-${name.name}` },
    webhooks: [
      {
        name: "conflict.example.com",
        admissionReviewVersions: ["v1"],
        sideEffects: "None",
        failurePolicy: "Ignore",
        clientConfig: {
          url: `https://${loopback}:${(server.address() as AddressInfo).port}`,
          caBundle: cert.toString("base64"),
        },
        rules: [
          { apiGroups: ["*"], apiVersions: ["*"], operations: ["UPDATE"], resources: [resource.plural] },
        ],
        matchConditions: [{ name: "target", expression: `request.name == "${name.name}"` }],
      },
    ],
  };
  await cluster.create(configuration);
  await eventually(() =>
    expect(cluster.kube.patch(resource, name, {}, { query: { dryRun: "All" } })).rejects.toMatchObject({
      status: 409,
    }),
  );
}
