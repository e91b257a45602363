import { existsSync, readFileSync } from "node:fs";
import { hostname } from "node:os";
import { defaultLoginUrl, type OperatorSettings, parseVariables } from "@taildeck/reconcile/common";
import { tagProblem } from "@taildeck/reconcile/exposure";
import { isHttpUrl } from "@taildeck/reconcile/kinds/tailnet";
import { parseImage } from "@taildeck/reconcile/kubernetes";
import { credentialsFromEnv } from "@taildeck/tailscale";
import { z } from "zod";
import manifest from "../../../../package.json" with { type: "json" };

/** This image is pinned apart from Taildeck's own version, so that upgrading the operator restarts no proxy. */
const defaultProxyImage = "docker.io/tailscale/tailscale:v1.102.3";

export type Config = ReturnType<typeof readConfig>;

const objectName = z
  .string()
  .max(253)
  .regex(
    /^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$/,
    "must be a Kubernetes name: lower-case letters, digits, dashes and dots",
  );
const wholeNumber = (max: number) =>
  z.coerce
    .number("must be a number")
    .int("must be a whole number")
    .min(1, "must be at least 1")
    .max(max, `must be at most ${max}`);
const oneOf = <const T extends string[]>(...values: T) =>
  z.enum(values, `must be one of ${values.join(", ")}`);
const passing = (problemOf: (value: string) => string | undefined) =>
  z.string().superRefine((value, context) => {
    const problem = problemOf(value);
    if (problem) context.addIssue(`${JSON.stringify(value)} is not valid: ${problem}`);
  });
const imageReference = passing((image) => {
  const parsed = parseImage(image);
  return "error" in parsed ? parsed.error : undefined;
});
const noApiServerProxy = z
  .literal(
    "false",
    "the API server proxy inside the operator is not supported; move its users to a ProxyGroup of type kube-apiserver, and unset it",
  )
  .optional();

const variables = z.object({
  OPERATOR_NAMESPACE: z.string("must be set outside a Pod").pipe(objectName),
  OPERATOR_LOGGING: oneOf("info", "debug", "dev").default("info"),
  OPERATOR_LOGIN_SERVER: z
    .string()
    .refine(isHttpUrl, "must be an http or https URL without credentials")
    .default(defaultLoginUrl),
  OPERATOR_INGRESS_CLASS_NAME: objectName.default("tailscale"),
  OPERATOR_DEFAULT_LOAD_BALANCER: oneOf("true", "false").default("false"),
  OPERATOR_SERVICE_ACCOUNT_NAME: objectName.default("operator"),
  OPERATOR_SECRET: objectName.default("operator"),
  OPERATOR_ID: z
    .string()
    .regex(/^[\w.-]{1,63}$/, "must be up to 63 letters, digits, dots, dashes or underscores")
    .optional(),
  OPERATOR_VERSION: z.string().default(`v${manifest.version}`),
  OPERATOR_LISTEN: z
    .string()
    .regex(/^[^/]*:\d{1,5}$/, "must be host:port, or :port for all addresses")
    .default(":8080"),
  OPERATOR_POLL_SECONDS: wholeNumber(60).default(30),
  OPERATOR_CONCURRENCY: wholeNumber(128).default(16),
  OPERATOR_LEASE_SECONDS: wholeNumber(300).default(15),
  OPERATOR_OBSERVE_ONLY: oneOf("true", "false").default("false"),
  OPERATOR_RESTORED_AS: z
    .string()
    .regex(
      /^(successor|copy):[\w-]+$/,
      "must be successor:<UID> or copy:<UID>, with the UID of this cluster's kube-system namespace",
    )
    .transform((text) => ({
      role: text.startsWith("copy") ? ("copy" as const) : ("successor" as const),
      clusterUid: text.replace(/^.*:/, ""),
    }))
    .optional(),
  POD_NAME: objectName.default(() => `${hostname()}-${crypto.randomUUID().slice(0, 8)}`),
  OPERATOR_MAX_RESTARTS: wholeNumber(10_000).optional(),
  PROXY_IMAGE: imageReference.default(defaultProxyImage),
  K8S_PROXY_IMAGE: imageReference.optional(),
  PROXY_TAGS: z
    .string()
    .default("tag:k8s")
    .transform((tags) => tags.split(",").map((tag) => tag.trim()))
    .pipe(z.array(passing(tagProblem))),
  PROXY_FIREWALL_MODE: oneOf("auto", "iptables", "nftables").optional(),
  PROXY_PRIORITY_CLASS_NAME: objectName.optional(),
  PROXY_DEFAULT_CLASS: objectName.optional(),
  APISERVER_PROXY: noApiServerProxy,
  AUTH_PROXY: noApiServerProxy,
});

const readIfPresent = (path: string): string | undefined =>
  existsSync(path) ? readFileSync(path, "utf8").trim() : undefined;

/** A Pod's search path starts `<namespace>.svc.<domain> svc.<domain> <domain>`. */
export function clusterDomainOf(resolvConf: string, namespace: string): string {
  const [own, services, domain] = resolvConf.match(/^search\s+(.*)$/m)?.[1]?.split(/\s+/) ?? [];
  return domain && own?.startsWith(`${namespace}.svc`) && services === `svc.${domain}`
    ? domain.replace(/\.$/, "")
    : "cluster.local";
}

/** Throws with one line for each bad variable. An empty value counts as unset. */
export function readConfig(env: NodeJS.ProcessEnv) {
  const podNamespace = readIfPresent("/var/run/secrets/kubernetes.io/serviceaccount/namespace");
  const values = parseVariables(variables, {
    ...env,
    OPERATOR_NAMESPACE: env.OPERATOR_NAMESPACE || podNamespace,
  });
  const credentials = credentialsFromEnv(env);
  if (!credentials)
    throw new Error(
      "CLIENT_ID_FILE and CLIENT_SECRET_FILE must be set, or CLIENT_ID for workload identity federation",
    );

  const [, host, port] = values.OPERATOR_LISTEN.match(/^\[?(.*?)\]?:(\d+)$/) ?? [];
  const logLevel: OperatorSettings["logLevel"] = values.OPERATOR_LOGGING === "info" ? "info" : "debug";
  return {
    credentials,
    logLevel,
    operatorId: values.OPERATOR_ID,
    /** The official operator's state Secret, from which a takeover recovers the operator ID. */
    officialSecretName: values.OPERATOR_SECRET,
    serviceAccountName: values.OPERATOR_SERVICE_ACCOUNT_NAME,
    listen: { host: host || undefined, port: Number(port) },
    pollMs: values.OPERATOR_POLL_SECONDS * 1000,
    concurrency: values.OPERATOR_CONCURRENCY,
    /** This name tells this replica from the others in the leader election. */
    replicaName: values.POD_NAME,
    leaseSeconds: values.OPERATOR_LEASE_SECONDS,
    observeOnly: values.OPERATOR_OBSERVE_ONLY === "true",
    restoredAs: values.OPERATOR_RESTORED_AS,
    settings: {
      version: values.OPERATOR_VERSION,
      namespace: values.OPERATOR_NAMESPACE,
      clusterDomain: clusterDomainOf(readIfPresent("/etc/resolv.conf") ?? "", values.OPERATOR_NAMESPACE),
      loginUrl: values.OPERATOR_LOGIN_SERVER.replace(/\/$/, ""),
      ingressClassName: values.OPERATOR_INGRESS_CLASS_NAME,
      defaultLoadBalancer: values.OPERATOR_DEFAULT_LOAD_BALANCER === "true",
      proxyImage: values.PROXY_IMAGE,
      k8sProxyImage: values.K8S_PROXY_IMAGE,
      logLevel,
      proxyTags: values.PROXY_TAGS,
      firewallMode: values.PROXY_FIREWALL_MODE,
      priorityClassName: values.PROXY_PRIORITY_CLASS_NAME,
      defaultProxyClass: values.PROXY_DEFAULT_CLASS,
      maxRestarts: values.OPERATOR_MAX_RESTARTS,
    } satisfies OperatorSettings,
  };
}
