import { toYaml } from "@taildeck/reconcile/class/yaml";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import { compact } from "es-toolkit";
import { type Effects, effectsOf, type Restart, type RunningObjects } from "./effects.ts";
import type { OfficialInstall, Release } from "./install.ts";
import type { RecoveredId } from "./operator-id.ts";
import { type StepInputs, type Steps, stepsOf } from "./steps.ts";
import { minorVersionOf, placeholders, supportedMinorVersion, valuesOf } from "./values.ts";

interface MissingFeature {
  feature: string;
  usedBy: string[];
  consequence: string;
}

/** Everything that the command prints. It holds no secret. */
export interface Plan {
  /** No Pod restarts, nothing is lacking, and nothing is left to decide. */
  ready: boolean;
  official: { context: string; deployment: string; version: string; release: Release | null };
  operatorId: RecoveredId;
  restarts: Restart[];
  lacking: MissingFeature[];
  decisions: string[];
  notes: string[];
  values: object;
  steps: Steps;
}

/** What the command has read from the cluster and from its options. */
export interface Findings extends Pick<StepInputs, "install" | "context" | "release" | "chart"> {
  running: RunningObjects;
  recovery: RecoveredId;
  /** The chart's image values. */
  image: object;
}

function missingFeaturesOf({ deployment, environment }: OfficialInstall): MissingFeature[] {
  const usedBy = ["APISERVER_PROXY", "AUTH_PROXY"]
    .filter((name) => environment.has(name) && environment.get(name)?.value !== "false")
    .map((name) => `${name} of ${keyOf(deployment.metadata)}`);
  const consequence =
    "It stops with the official operator, and if your kubeconfig goes through it, the steps lock you out. First create a ProxyGroup of type kube-apiserver, point every kubeconfig at its status.url, and turn this proxy off, as docs/api-server-proxy.md says.";
  return usedBy.length ? [{ feature: "The API server proxy inside the operator", usedBy, consequence }] : [];
}

function idDecision(recovery: RecoveredId, { stateSecret }: OfficialInstall): string | undefined {
  if (recovery.source !== "undecided") return undefined;
  const candidates = recovery.candidates.length ? ` It may be ${recovery.candidates.join(" or ")}.` : "";
  return `A person must choose the operator ID: the Secret ${stateSecret.name} holds none, and ${recovery.cause}.${candidates} It is the node ID of this cluster's operator in Tailscale's admin console. Run this again with --operator-id.`;
}

function consoleDecision({ deployments }: RunningObjects): string | undefined {
  if (!deployments.some(({ metadata }) => metadata.name === "taildeck-console")) return undefined;
  return "Taildeck's console is installed here already, and these values would remove it. Put its release's console values in their place, and name that release with --release.";
}

function notesOf(
  { install, image }: Findings,
  { untouched, guarded, unguarded }: Effects,
  dropped: string[],
): string[] {
  const { release, settings } = install;
  const minor = minorVersionOf(install);
  return compact([
    Object.values(image).includes(placeholders.image) &&
      `No image of Taildeck is published. Run this again with --image, or replace ${placeholders.image} in the values.`,
    minor !== supportedMinorVersion &&
      `Taildeck follows v1.${supportedMinorVersion} of the official operator, and this one's image says "${settings.version}". From another version the takeover is untested.`,
    (minor ?? 0) > supportedMinorVersion &&
      "Its CRDs may have fields that Taildeck ignores, so installCRDs is off and they stay as they are.",
    release &&
      !release.storage &&
      `The records of the release ${release.name} are not in its namespace, so the steps cannot hide it from Helm. Delete them wherever they are kept.`,
    dropped.length > 0 &&
      `These variables mean nothing to Taildeck and are not carried over: ${dropped.join(", ")}. For a certificate authority, set extraCA.`,
    untouched.length > 0 &&
      `Taildeck leaves these StatefulSets as they are, for a pause, or a spec, class or Tailnet that is not valid: ${untouched.map(({ metadata }) => metadata.name).join(", ")}.`,
    guarded.length > 0 &&
      `Taildeck rewrites the admission policies of these namespaces, with the same groups: ${guarded.join(", ")}. They then admit objects without annotations${settings.defaultLoadBalancer ? ", and hold LoadBalancer Services without a class to the ingress list" : ""}.`,
    unguarded.length > 0 &&
      `Taildeck removes the admission policies of these namespaces, which have no ProxyGroupPolicy any more: ${unguarded.join(", ")}.`,
  ]);
}

export function planTakeover(findings: Findings): Plan {
  const { install, running, recovery, image, context } = findings;
  const { deployment, settings, release = null } = install;
  if (release?.name === findings.release)
    throw new Error(
      `Tailscale's operator is the release "${release.name}". Give Taildeck another with --release.`,
    );

  const effects = effectsOf(running, settings);
  const lacking = missingFeaturesOf(install);
  const { values, dropped, ...carried } = valuesOf(install, recovery, image);
  const decisions = compact([idDecision(recovery, install), consoleDecision(running), ...carried.decisions]);
  return {
    ready: effects.restarts.length + lacking.length + decisions.length === 0,
    official: { context, deployment: keyOf(deployment.metadata), version: settings.version, release },
    operatorId: recovery,
    restarts: effects.restarts,
    lacking,
    decisions,
    notes: notesOf(findings, effects, dropped),
    values,
    steps: stepsOf({ ...findings, effects, valuesYaml: toYaml(values).trimEnd() }),
  };
}
