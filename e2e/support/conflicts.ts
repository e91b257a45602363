import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { parseKey, type Resource } from "@taildeck/reconcile/kubernetes";
import { loopback } from "@taildeck/sandbox";
import { expect } from "vitest";
import type { Cluster } from "./cluster.ts";
import { eventually } from "./eventually.ts";
import { listenOnLoopback } from "./listen.ts";

interface Refusal {
  /** The default is 409. */
  status?: number;
  /** How many updates are refused. The default is all, until the refusal is lifted. */
  times?: number;
  /** Refuses the updates of every object whose name starts with this. */
  prefix?: string;
}

/**
 * Has the API server refuse updates of an object, through an admission webhook, and returns a function that lifts that.
 * Unlike a rival write, this causes no watch event that could stand in for a retry.
 */
export async function refuseUpdates(
  cluster: Cluster,
  resource: Resource<unknown>,
  key: string,
  { status: code = 409, times = Number.POSITIVE_INFINITY, prefix }: Refusal = {},
): Promise<() => void> {
  const certificate = cluster.installation.sandbox.workspace.path("certificates/apiserver");
  const [cert, privateKey] = [readFileSync(`${certificate}.crt`), readFileSync(`${certificate}.key`)];
  let left = times;
  const server = createServer({ cert, key: privateKey }, async (incoming, reply) => {
    const { request, ...review } = (await json(incoming)) as { request: { uid: string; dryRun: boolean } };
    const allowed = left <= 0;
    if (!request.dryRun) left--;
    const status = allowed ? undefined : { code, message: "simulated refusal" };
    reply.setHeader("content-type", "application/json");
    reply.end(JSON.stringify({ ...review, response: { uid: request.uid, allowed, status } }));
  });
  const port = await listenOnLoopback(server);
  server.unref();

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
          url: `https://${loopback}:${port}`,
          caBundle: cert.toString("base64"),
        },
        rules: [
          { apiGroups: ["*"], apiVersions: ["*"], operations: ["UPDATE"], resources: [resource.plural] },
        ],
        matchConditions: [
          {
            name: "target",
            expression: prefix ? `request.name.startsWith("${prefix}")` : `request.name == "${name.name}"`,
          },
        ],
      },
    ],
  };
  await cluster.create(configuration);
  await eventually(() =>
    expect(cluster.kube.patch(resource, name, {}, { query: { dryRun: "All" } })).rejects.toMatchObject({
      status: code,
    }),
  );
  return () => {
    left = 0;
  };
}
