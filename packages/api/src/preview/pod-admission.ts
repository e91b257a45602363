// Pod Security, LimitRanges, quotas and most policies check a Pod only when it is created. By then the StatefulSet
// has deleted the Pod that it replaces, so the preview asks first. The chart lets the console create only dry runs.

import { isKubeError, type KubeClient, messageOf } from "@taildeck/kube";
import { type Finding, type Problem, podPath } from "@taildeck/reconcile/class";
import type { Draft } from "@taildeck/reconcile/class/yaml";
import { pods } from "@taildeck/reconcile/kubernetes";
import type { Preview, TrialPod } from "@taildeck/reconcile/preview";
import { once, uniqBy } from "es-toolkit";
import pLimit from "p-limit";
import { isSelfAllowed } from "../access/authorizer.ts";

const concurrentDryRuns = 8;
/** The browser gives up on a preview after 30 s, and a Pod's webhooks must not use that up. */
const deadlineMs = 15_000;
/** These warnings already say why the Pod is refused, and at which line. */
const knownCauses = ["PodRefused", "PriorityClassNotFound"];

type Warning = Omit<Finding, "field">;

const unchecked = (why: string): Warning => ({
  reason: "PodNotChecked",
  message: `Pod Security, LimitRanges and admission policies have not checked the new Pods. ${why}`,
});

function refusal({ parentKind }: TrialPod, cause: string): Warning {
  // A quota's refusal has the same status as any other, so only its text tells it apart.
  if (parentKind && cause.includes("exceeded quota")) {
    return {
      reason: "QuotaExceeded",
      message: `A ResourceQuota has no room for one more Pod with this class: ${cause}. Unless the Pod that it replaces frees enough, a proxy that restarts will not come back.`,
    };
  }
  const effect = parentKind
    ? `the new Pod of a proxy (kind ${parentKind}), so it would not come back from its restart`
    : "a proxy's Pod with this class";
  return {
    reason: "PodRefused",
    message: `Kubernetes would refuse ${effect}: ${cause}. Change the class, or the rule that refuses it.`,
  };
}

/** Warns of each class whose Pods the API server would not admit. */
export async function podAdmissionWarnings(
  kube: KubeClient,
  namespace: string,
  drafts: Draft[],
  { trialPods, warnings }: Preview,
): Promise<Problem[]> {
  const signal = AbortSignal.timeout(deadlineMs);
  const mayCreatePods = once(() => isSelfAllowed(kube, { verb: "create", resource: pods, namespace }));

  async function dryRun(trial: TrialPod): Promise<Warning | undefined> {
    try {
      await kube.create(pods, trial.pod, { query: { dryRun: "All" }, signal });
      return undefined;
    } catch (error) {
      // The name is checked last, so a Pod whose name is taken has been admitted.
      if (isKubeError(error, 409)) return undefined;
      if (!isKubeError(error, 400, 403, 422)) return unchecked(`The dry run failed: ${messageOf(error)}.`);
      if (await mayCreatePods()) return refusal(trial, error.message.replace(/\.$/, ""));
      // A class without proxies can take none down, and a warning on every new class would teach people to ignore it.
      if (!trial.parentKind) return undefined;
      return unchecked(
        `A dry run takes the right to create Pods in ${namespace}, which the Helm value console.podDryRun gives a console for dry runs alone.`,
      );
    }
  }

  const explained = new Set(
    warnings.filter(({ reason }) => knownCauses.includes(reason)).map(({ proxyClass }) => proxyClass),
  );
  const byName = new Map(drafts.map((draft) => [draft.proxyClass.metadata.name, draft]));
  const found = await pLimit(concurrentDryRuns).map(
    trialPods.filter(({ proxyClass }) => !explained.has(proxyClass)),
    async (trial) => {
      const warning = await dryRun(trial);
      return (warning && byName.get(trial.proxyClass)?.locate({ field: [...podPath], ...warning })) ?? [];
    },
  );
  return uniqBy(found.flat(), ({ proxyClass, message }) => `${proxyClass} ${message}`);
}
