import { posix } from "node:path";
import { type EnvVar, parseImage } from "@taildeck/reconcile/kubernetes";
import { authProxyAccount } from "@taildeck/reconcile/proxy";
import { difference, isEqual, omit, omitBy } from "es-toolkit";
import { oauthSecretName } from "../inspect/observe.ts";
import { belongsTo, mayImpersonate, type OfficialInstall } from "./install.ts";
import type { RecoveredId } from "./operator-id.ts";

/** The chart's schema refuses these placeholders, so the check before the first change fails until they are replaced. */
export const placeholders = { image: "<YOUR TAILDECK IMAGE>", id: "<CHOOSE THE OPERATOR ID>" };

/** Taildeck's CRDs and Pod templates are those of this version of Tailscale's operator. */
export const supportedMinorVersion = 102;

const proxyVariables = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "NO_PROXY", "no_proxy"];
const settingVariables = [
  ...["OPERATOR_LOGIN_SERVER", "OPERATOR_INGRESS_CLASS_NAME", "OPERATOR_DEFAULT_LOAD_BALANCER"],
  ...["PROXY_IMAGE", "PROXY_TAGS", "PROXY_FIREWALL_MODE", "PROXY_PRIORITY_CLASS_NAME", "PROXY_DEFAULT_CLASS"],
  "K8S_PROXY_IMAGE",
];
/** These need no value. They concern the official operator's own device or a missing feature, or the chart sets them. */
const unneededVariables = [
  ...["OPERATOR_HOSTNAME", "OPERATOR_INITIAL_TAGS", "OPERATOR_SECRET", "TS_PORT", "TS_NO_LOGS_NO_SUPPORT"],
  ...["APISERVER_PROXY", "AUTH_PROXY", "OPERATOR_LOGGING", "POD_NAME", "POD_UID"],
  ...[
    "OPERATOR_NAMESPACE",
    "OPERATOR_SERVICE_ACCOUNT_NAME",
    "CLIENT_ID",
    "CLIENT_ID_FILE",
    "CLIENT_SECRET_FILE",
  ],
];

const unlessEmpty = (value: object) => (Object.keys(value).length > 0 ? value : undefined);

/** The minor version of a release of Tailscale's operator. It is undefined for a tag such as `stable`. */
export function minorVersionOf({ settings }: OfficialInstall): number | undefined {
  return Number(settings.version.match(/^(?:unstable-)?v?1\.(\d+)/)?.[1]) || undefined;
}

/** Splits a reference so that the chart joins it again character for character. */
function splitImage(reference: string): { repository: string; tag?: string; digest?: string } {
  const [, repository = reference, tag, digest] =
    reference.match(/^([^@]+?)(?::([^:/@]+(?:@.+)?)|@(.+))?$/) ?? [];
  return { repository, tag, digest };
}

export function imageValuesOf(reference: string | undefined): object {
  if (reference === undefined) return { repository: placeholders.image };
  const parsed = parseImage(reference);
  if ("error" in parsed) throw new Error(`--image: ${parsed.error}`);
  return splitImage(reference);
}

function credentialsOf({ deployment, container, environment }: OfficialInstall): object | undefined {
  const volumes = deployment.spec.template.spec?.volumes ?? [];
  const volumeAt = (directory: string) => {
    const mount = container.volumeMounts?.find(({ mountPath }) => posix.resolve(mountPath) === directory);
    return volumes.find(({ name }) => name === mount?.name && !mount.subPath);
  };
  if (environment.has("CLIENT_ID")) {
    const { value: clientId, isPublic } = environment.get("CLIENT_ID") ?? {};
    const sources = volumeAt("/var/run/secrets/tailscale/serviceaccount")?.projected?.sources;
    const audience = sources?.find((source) => source.serviceAccountToken)?.serviceAccountToken?.audience;
    return isPublic && audience ? { oauth: { clientId, audience } } : undefined;
  }
  const [idFile = "", secretFile] = ["CLIENT_ID_FILE", "CLIENT_SECRET_FILE"].map(
    (name) => environment.get(name)?.value,
  );
  const directory = posix.dirname(idFile);
  const volume = volumeAt(directory);
  const hasUsualNames = isEqual(
    [idFile, secretFile],
    [`${directory}/client_id`, `${directory}/client_secret`],
  );
  // An emptyDir is filled by a sidecar, which Taildeck's Pod would not have.
  if (!volume || volume.emptyDir || !hasUsualNames) return undefined;
  const isUsual = volume.secret?.secretName === oauthSecretName && !volume.secret.items;
  return isUsual ? {} : { oauthSecretVolume: omit(volume, ["name"]) };
}

/** Cloud workload identities depend on the ServiceAccount's annotations, and a CSI volume may need such an identity. */
function accountAnnotationsOf({ essentials }: OfficialInstall): object | undefined {
  const account = essentials.find(
    ({ kind, metadata }) => kind === "ServiceAccount" && metadata.name === "operator",
  );
  const own = omitBy(account?.metadata.annotations ?? {}, (_, key) =>
    /^([^/]*\.)?(helm\.sh|argoproj\.io|fluxcd\.io|kubectl\.kubernetes\.io)\//.test(String(key)),
  );
  return unlessEmpty(own);
}

/** Where the Pod may run, and as whom. Network policies and workload identities go by its labels. */
function placementOf(install: OfficialInstall): object {
  const { selector, template } = install.deployment.spec;
  const podLabels = omitBy(
    template.metadata?.labels ?? {},
    (_, key) => key in (selector.matchLabels ?? {}) || String(key).startsWith("app.kubernetes.io/"),
  );
  const { nodeSelector, tolerations, affinity, priorityClassName } = template.spec ?? {};
  return {
    ...{ nodeSelector, tolerations, affinity, priorityClassName },
    podLabels: unlessEmpty(podLabels),
    serviceAccountAnnotations: accountAnnotationsOf(install),
  };
}

/** The Helm values under which Taildeck does what this install does. They hold no secret. */
export function valuesOf(install: OfficialInstall, recovery: RecoveredId, image: object) {
  const { deployment, environment, settings, release, essentials } = install;
  const pod = deployment.spec.template.spec ?? { containers: [] };
  /** Each of these says what a person must carry over by hand. */
  const decisions: string[] = [];
  const extraEnv: EnvVar[] = [];

  for (const name of [...settingVariables, ...proxyVariables]) {
    const { isPublic, value, secretKeyRef } = environment.get(name) ?? { isPublic: true };
    if (secretKeyRef) extraEnv.push({ name, valueFrom: { secretKeyRef } });
    else if (!isPublic)
      decisions.push(
        `${name} may hold a secret, or cannot be worked out. Add it to operatorConfig.extraEnv.`,
      );
    else if (value && proxyVariables.includes(name)) extraEnv.push({ name, value });
  }
  const shown = <T>(name: string, value: T) =>
    environment.get(name)?.isPublic === false ? undefined : value;

  const proxyImage = shown("PROXY_IMAGE", splitImage(settings.proxyImage));
  // The chart would add a tag to an image that has none, and that would restart every proxy.
  if (proxyImage && !proxyImage.tag && !proxyImage.digest)
    extraEnv.push({ name: "PROXY_IMAGE", value: settings.proxyImage });

  const credentials = credentialsOf(install);
  if (!credentials) {
    decisions.push(
      `The operator gets its credentials in a way that the chart cannot repeat. Set oauth or oauthSecretVolume, or create the Secret ${oauthSecretName}.`,
    );
  }
  if (pod.serviceAccountName !== "operator" && environment.has("CLIENT_ID")) {
    decisions.push(
      `Taildeck runs as the ServiceAccount operator, not ${pod.serviceAccountName}. Change the subject that your trust credentials accept.`,
    );
  }

  const ingressClass = essentials.find(({ kind }) => kind === "IngressClass");
  const className = shown("OPERATOR_INGRESS_CLASS_NAME", settings.ingressClassName);
  const proxyEnv = extraEnv.filter(({ name }) => proxyVariables.includes(name));
  const values = {
    ...credentials,
    loginServer: shown("OPERATOR_LOGIN_SERVER", environment.get("OPERATOR_LOGIN_SERVER")?.value),
    // Taildeck's CRDs would prune the fields that a later version has added.
    installCRDs: (minorVersionOf(install) ?? supportedMinorVersion) <= supportedMinorVersion,
    ingressClass: {
      name: className,
      enabled: Boolean(className && ingressClass && (!release || belongsTo(release, ingressClass))),
    },
    imagePullSecrets: pod.imagePullSecrets,
    operatorConfig: {
      ...placementOf(install),
      id: recovery.source === "undecided" ? placeholders.id : recovery.id,
      image,
      logging: /^(debug|dev)$/.test(environment.get("OPERATOR_LOGGING")?.value ?? "") ? "debug" : undefined,
      defaultLoadBalancer: shown("OPERATOR_DEFAULT_LOAD_BALANCER", settings.defaultLoadBalancer),
      extraEnv: unlessEmpty(extraEnv),
    },
    proxyConfig: {
      image: proxyImage,
      defaultTags: shown("PROXY_TAGS", settings.proxyTags.join(",")),
      // The chart's default is auto, so an unset mode has to be stated.
      firewallMode: shown("PROXY_FIREWALL_MODE", settings.firewallMode ?? ""),
      priorityClassName: shown("PROXY_PRIORITY_CLASS_NAME", settings.priorityClassName),
      defaultProxyClass: shown("PROXY_DEFAULT_CLASS", settings.defaultProxyClass),
    },
    apiServerProxyConfig: {
      // Impersonation is allowed only where the account has that right already.
      allowImpersonation: String(mayImpersonate(install, authProxyAccount)),
      image: shown("K8S_PROXY_IMAGE", settings.k8sProxyImage),
    },
    // The console stays off, so that the takeover does not wait for its volume.
    console: {
      enabled: false,
      ...placementOf(install),
      extraEnv: unlessEmpty(proxyEnv),
    },
  };
  const known = [...settingVariables, ...proxyVariables, ...unneededVariables];
  /** The official operator's variables that mean nothing to Taildeck. */
  const dropped = difference([...environment.keys()], known);
  return { values, decisions, dropped };
}
