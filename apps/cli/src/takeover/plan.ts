import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import { toYaml } from "@taildeck/reconcile/proxy-class/yaml/write";
import { isSupportedGroup } from "@taildeck/reconcile/proxy-group/validate";
import { compact } from "es-toolkit";
import { nameOf } from "../inspect/text.ts";
import { type Effects, effectsOf, type Restart, type Running } from "./effects.ts";
import type { OfficialInstall, Release } from "./install.ts";
import type { Recovery } from "./operator-id.ts";
import { type Move, type Steps, stepsOf } from "./steps.ts";
import { followedMinor, minorOf, placeholders, valuesOf } from "./values.ts";

export interface Lack {
  feature: string;
  usedBy: string[];
  consequence: string;
}

/** All that is printed. It holds no secret. */
export interface Plan {
  /** No Pod restarts, nothing is lacking, and nothing is left to decide. */
  ready: boolean;
  official: { context: string; deployment: string; version: string; release: Release | null };
  operatorId: Recovery;
  restarts: Restart[];
  lacking: Lack[];
  decisions: string[];
  notes: string[];
  values: object;
  steps: Steps;
}

export interface Findings extends Pick<Move, "install" | "context" | "release" | "chart"> {
  running: Running;
  recovery: Recovery;
  /** The chart's image values. */
  image: object;
}

const unattended =
  "Its Pods keep running, but nothing updates them, and deleting it waits until the official operator is back.";

function lacksOf({ deployment, environment, foreignObjects }: OfficialInstall, running: Running): Lack[] {
  const ofKind = (kind: string) =>
    foreignObjects.filter((each) => each.kind === kind).map(({ metadata }) => nameOf({ ...metadata, kind }));
  const isOn = (name: string) => environment.has(name) && environment.get(name)?.value !== "false";
  const lacks = [
    {
      feature: "The API server proxy inside the operator",
      usedBy: ["APISERVER_PROXY", "AUTH_PROXY"]
        .filter(isOn)
        .map((name) => `${name} of ${keyOf(deployment.metadata)}`),
      consequence:
        "It stops with the official operator. Give its users another way in first: if your kubeconfig goes through it, the steps lock you out.",
    },
    {
      feature: "ProxyGroups of type kube-apiserver",
      usedBy: running.proxyGroups
        .filter((group) => !isSupportedGroup(group))
        .map(({ metadata }) => `ProxyGroup ${metadata.name}`),
      consequence: unattended,
    },
    {
      feature: "ProxyGroupPolicy",
      usedBy: ofKind("ProxyGroupPolicy"),
      consequence: "The admission policies made from it stay in force, but follow no edit or deletion.",
    },
    { feature: "Recorder", usedBy: ofKind("Recorder"), consequence: unattended },
    { feature: "PeerRelay", usedBy: ofKind("PeerRelay"), consequence: unattended },
  ];
  return lacks.filter(({ usedBy }) => usedBy.length > 0);
}

function idDecision(recovery: Recovery, { stateSecret }: OfficialInstall): string | undefined {
  if (recovery.source !== "undecided") return undefined;
  const candidates = recovery.candidates.length ? ` It may be ${recovery.candidates.join(" or ")}.` : "";
  return `A person must choose the operator ID: the Secret ${stateSecret.name} holds none, and ${recovery.cause}.${candidates} It is the node ID of this cluster's operator in Tailscale's admin console. Run this again with --operator-id.`;
}

function consoleDecision({ deployments }: Running): string | undefined {
  if (!deployments.some(({ metadata }) => metadata.name === "taildeck-console")) return undefined;
  return "Taildeck's console is installed here already, and these values would remove it. Put its release's console values in their place, and name that release with --release.";
}

function notesOf({ install, image }: Findings, { untouched }: Effects, dropped: string[]): string[] {
  const { release, settings } = install;
  const minor = minorOf(install);
  return compact([
    Object.values(image).includes(placeholders.image) &&
      `No image of Taildeck is published. Run this again with --image, or replace ${placeholders.image} in the values.`,
    minor !== followedMinor &&
      `Taildeck follows v1.${followedMinor} of the official operator, and this one's image says "${settings.version}". From another version the takeover is untested.`,
    (minor ?? 0) > followedMinor &&
      "Its CRDs may have fields that Taildeck ignores, so installCRDs is off and they stay as they are.",
    release &&
      !release.storage &&
      `The records of the release ${release.name} are not in its namespace, so the steps cannot hide it from Helm. Delete them wherever they are kept.`,
    dropped.length > 0 &&
      `These variables mean nothing to Taildeck and are not carried over: ${dropped.join(", ")}. For a certificate authority, set extraCA.`,
    untouched.length > 0 &&
      `Taildeck leaves these StatefulSets as they are, for a pause, a feature that it lacks, or a spec, class or Tailnet that is not valid: ${untouched.map(({ metadata }) => metadata.name).join(", ")}.`,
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
  const lacking = lacksOf(install, running);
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
