import { readFileSync } from "node:fs";
import {
  defaultLoginUrl,
  type Env,
  parseJson,
  parseVariables,
  wholeNumber,
} from "@taildeck/reconcile/common";
import { isHttpUrl } from "@taildeck/reconcile/kinds/tailnet";
import { type Credentials, credentialsFromEnv } from "@taildeck/tailscale";
import { attempt } from "es-toolkit";
import { z } from "zod";

export interface ObserverConfig {
  /** The operator's namespace. */
  namespace: string;
  /** The operator's ServiceAccount, which federated tailnets trust. */
  serviceAccount: string;
  loginUrl: string;
  /** The credentials of the default tailnet. */
  credentials?: Credentials;
  /** Replaces `credentials` with workload identity federation as the operator's ServiceAccount. */
  federation?: { clientId: string; audience: string };
  /** How often each tailnet is read. The limit applies to each tailnet, and includes sign-ins. */
  budget: { intervalSeconds: number; requestsPerMinute: number };
  /** How long a step may be under way before it counts as a fault. */
  graceMs: number;
  /** After this long without a sign of life from a watch, the cluster counts as out of reach. */
  silenceMs: number;
  /** Other clusters, by operator ID. */
  clusters: ReadonlyMap<string, { name: string; consoleUrl?: string }>;
}

const namespaceFile = "/var/run/secrets/kubernetes.io/serviceaccount/namespace";
const httpUrl = z.string().refine(isHttpUrl, "must be an http or https URL without credentials");
const clusters = z.record(
  z.string(),
  z.strictObject({ name: z.string().min(1), consoleUrl: httpUrl.optional() }),
);

const variables = z.object({
  OPERATOR_NAMESPACE: z
    .string()
    .regex(/^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/, "must be the name of a namespace")
    .default(() => attempt(() => readFileSync(namespaceFile, "utf8").trim())[1] ?? "tailscale"),
  OPERATOR_SERVICE_ACCOUNT_NAME: z.string().default("operator"),
  OPERATOR_LOGIN_SERVER: httpUrl.default(defaultLoginUrl),
  CLIENT_ID: z.string().optional(),
  CLIENT_AUDIENCE: z.string().optional(),
  TAILNET_POLL_SECONDS: wholeNumber(1, 3600).default(30),
  TAILNET_REQUESTS_PER_MINUTE: wholeNumber(10, 60_000).default(600),
  HEALTH_GRACE_SECONDS: wholeNumber(1, 3600).default(120),
  CLUSTER_SILENCE_SECONDS: wholeNumber(4, 600).default(30),
  CLUSTERS: z
    .string()
    .transform((text) => parseJson(text, clusters))
    .pipe(
      z.record(
        z.string(),
        clusters.valueType,
        'must be JSON such as {"<operator ID>": {"name": "eu-west", "consoleUrl": "https://taildeck.eu.example.com"}}, with http or https links',
      ),
    )
    .default({}),
});

export function readObserverConfig(env: Env): ObserverConfig {
  const values = parseVariables(variables, env);
  const budget = {
    intervalSeconds: values.TAILNET_POLL_SECONDS,
    requestsPerMinute: values.TAILNET_REQUESTS_PER_MINUTE,
  };
  // The two lists of each poll may take half of the budget at most.
  const least = Math.ceil(240 / budget.intervalSeconds);
  if (budget.requestsPerMinute < least) {
    throw new Error(
      `TAILNET_REQUESTS_PER_MINUTE: must be at least ${least} to poll every ${budget.intervalSeconds} s. Raise it, or TAILNET_POLL_SECONDS.`,
    );
  }
  const { CLIENT_ID: clientId, CLIENT_AUDIENCE: audience } = values;
  if (audience && !clientId) throw new Error("CLIENT_AUDIENCE: needs CLIENT_ID. Set both, or neither.");
  return {
    namespace: values.OPERATOR_NAMESPACE,
    serviceAccount: values.OPERATOR_SERVICE_ACCOUNT_NAME,
    loginUrl: values.OPERATOR_LOGIN_SERVER,
    ...(clientId && audience
      ? { federation: { clientId, audience } }
      : { credentials: credentialsFromEnv(env) }),
    budget,
    graceMs: values.HEALTH_GRACE_SECONDS * 1000,
    silenceMs: values.CLUSTER_SILENCE_SECONDS * 1000,
    clusters: new Map(Object.entries(values.CLUSTERS)),
  };
}
