import { isEqual, isPlainObject, mapValues } from "es-toolkit";
import { withRegistry } from "./image.ts";
import { parseImage } from "./image-reference.ts";
import { storedQuantity } from "./quantity.ts";
import type { Container, PodTemplate } from "./types.ts";

/** Whether the API server would store the same for both, so that replacing one with the other restarts no Pod. */
export function samePodTemplate(a: PodTemplate, b: PodTemplate): boolean {
  return isEqual(normalizePodTemplate(a), normalizePodTemplate(b));
}

const containersOf = ({ spec }: PodTemplate): Container[] => [
  ...(spec?.initContainers ?? []),
  ...(spec?.containers ?? []),
];

/** The template, with the full name of each image that it has under a short name and `wanted` under the full one. */
export function withFullImageNames(template: PodTemplate, wanted: PodTemplate): PodTemplate {
  const wantedImages = new Set(containersOf(wanted).map(({ image }) => image));
  const renamed = structuredClone(template);
  for (const container of containersOf(renamed)) {
    const fullName = withRegistry(container.image ?? "");
    if (wantedImages.has(fullName)) container.image = fullName;
  }
  return renamed;
}

/** Whether Pods have to be replaced to be as wanted. The full name of the image that they already run is no reason. */
export function needsNewPods(running: PodTemplate, wanted: PodTemplate): boolean {
  if (samePodTemplate(running, wanted)) return false;
  return !samePodTemplate(withFullImageNames(running, wanted), withFullImageNames(wanted, wanted));
}

/**
 * The shortest template that the API server stores like this one: without defaults and empty values, and with
 * quantities in the server's spelling. Pull policies are spelt out, because their default follows the image.
 */
export function normalizePodTemplate(template: PodTemplate): PodTemplate {
  const normal = normalize(template, "template") as PodTemplate;
  for (const container of containersOf(normal)) {
    container.imagePullPolicy ??= defaultPullPolicy(container);
  }
  // This field is a deprecated mirror of serviceAccountName.
  delete normal.spec?.serviceAccount;
  return normal;
}

function defaultPullPolicy({ image = "" }: Container): string {
  const reference = parseImage(image);
  const isLatest =
    !("error" in reference) && (reference.tag ? reference.tag === "latest" : !reference.digest);
  return isLatest ? "Always" : "IfNotPresent";
}

const containerDefaults = {
  terminationMessagePath: "/dev/termination-log",
  terminationMessagePolicy: "File",
  resources: {},
  stdin: false,
  stdinOnce: false,
  tty: false,
};
const probeDefaults = {
  initialDelaySeconds: 0,
  timeoutSeconds: 1,
  periodSeconds: 10,
  successThreshold: 1,
  failureThreshold: 3,
};
const volumeDefaults = { defaultMode: 0o644 };

/** What a field means when it is left out, by the name of the object (or list) that holds it. */
const defaults: Record<string, Record<string, unknown>> = {
  template: { metadata: {} },
  spec: {
    dnsPolicy: "ClusterFirst",
    restartPolicy: "Always",
    schedulerName: "default-scheduler",
    securityContext: {},
    terminationGracePeriodSeconds: 30,
    hostNetwork: false,
    hostPID: false,
    hostIPC: false,
  },
  containers: containerDefaults,
  initContainers: containerDefaults,
  ports: { protocol: "TCP", hostPort: 0 },
  volumeMounts: { readOnly: false },
  fieldRef: { apiVersion: "v1" },
  httpGet: { path: "/", scheme: "HTTP" },
  livenessProbe: probeDefaults,
  readinessProbe: probeDefaults,
  startupProbe: probeDefaults,
  secret: volumeDefaults,
  configMap: volumeDefaults,
  projected: volumeDefaults,
  downwardAPI: volumeDefaults,
};

/** Maps hold the user's keys, so their entries are kept whatever they are called and however empty. */
const stringMaps = new Set(["labels", "annotations", "nodeSelector", "matchLabels"]);
const quantityMaps = new Set(["requests", "limits", "overhead"]);

/** Strings that are pointers in Go, where empty differs from absent. */
const keptWhenEmpty = new Set([
  "options.value",
  "appArmorProfile.localhostProfile",
  "seccompProfile.localhostProfile",
  "securityContext.fsGroupChangePolicy",
  "securityContext.procMount",
  "securityContext.seLinuxChangePolicy",
  "securityContext.supplementalGroupsPolicy",
  "topologySpreadConstraints.nodeAffinityPolicy",
  "topologySpreadConstraints.nodeTaintsPolicy",
  "windowsOptions.gmsaCredentialSpec",
  "windowsOptions.gmsaCredentialSpecName",
  "windowsOptions.runAsUserName",
]);

function normalize(value: unknown, name: string): unknown {
  if (Array.isArray(value)) return value.map((item) => normalize(item, name));
  if (!isPlainObject(value)) return value;
  if (stringMaps.has(name)) return { ...value };
  if (quantityMaps.has(name)) return mapValues(value, storedQuantity);
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, field]) => [key, normalize(field, key)] as const)
      .filter(([key, field]) => !isOmitted(name, key, field)),
  );
}

/** An empty object is not omitted: `securityContext: {}` on a container is stored as such. */
function isOmitted(parent: string, key: string, value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value === "") return !keptWhenEmpty.has(`${parent}.${key}`);
  if (Array.isArray(value)) return value.length === 0;
  if (stringMaps.has(key) || quantityMaps.has(key)) return isEqual(value, {});
  return isEqual(value, defaults[parent]?.[key]);
}
