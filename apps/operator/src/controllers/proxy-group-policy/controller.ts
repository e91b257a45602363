import { isKubeError, messageOf } from "@taildeck/kube";
import type { ProxyGroup, ProxyGroupPolicy } from "@taildeck/reconcile/crds";
import {
  admission,
  allowedGroups,
  type Direction,
  directions,
  policyFailed,
  policyReady,
  policyReport,
  proxyGroupPolicyKind,
} from "@taildeck/reconcile/kinds/proxy-group-policy";
import { type KubeObject, keyOf, parseKey } from "@taildeck/reconcile/kubernetes";
import { isGenerated } from "@taildeck/reconcile/official";
import { isPaused, pausedThrough } from "@taildeck/reconcile/proxy";
import type { Context } from "../../runtime/context.ts";
import { type Controller, enqueueAll, onSummaryChange, stall } from "../../runtime/controller.ts";
import { done } from "../../runtime/result.ts";
import type { Writer } from "../../runtime/writer.ts";

function explainRights(error: unknown): never {
  if (!isKubeError(error, 403)) throw error;
  throw new Error(`${messageOf(error)}; the Helm value operatorConfig.proxyGroupPolicies grants this right`);
}

/** Each pass computes the admission policies of its whole namespace, from all policies there. */
export function proxyGroupPolicyController({
  cluster,
  view,
  kube,
  settings,
}: Context): Controller<ProxyGroupPolicy> {
  const { admissionPolicies, admissionBindings } = cluster;
  const cache = cluster.of(proxyGroupPolicyKind);
  const policiesIn = cache.index(({ metadata }) => [metadata.namespace]);
  const policiesNaming = cache.index(({ spec }) => directions.flatMap((direction) => spec[direction] ?? []));

  /** The admission policy and binding that have the name which this direction needs, and whether an operator made them. */
  function existing(direction: Direction, namespace: string) {
    const name = admission.admissionName(direction, namespace);
    const [policy, binding] = [admissionPolicies.get(name), admissionBindings.get(name)];
    const ownsPolicy = policy !== undefined && isGenerated(policy);
    const ownsBinding =
      admission.hasOwnLabel(binding) || (binding?.spec.policyName === name && (ownsPolicy || !policy));
    return { name, policy, binding, ownsPolicy, ownsBinding };
  }

  async function enforce(
    writer: Writer,
    direction: Direction,
    namespace: string,
    allowed: string[],
  ): Promise<void> {
    const { name, policy, binding, ownsPolicy, ownsBinding } = existing(direction, namespace);
    if ((policy && !ownsPolicy) || (binding && !ownsBinding))
      throw new Error(
        `an admission policy or binding named ${name} belongs to something else; rename or delete it`,
      );
    const { admissionPolicy, admissionBinding, updatedAdmission } = admission;
    await writer.ensure(
      admissionPolicies,
      admissionPolicy(direction, namespace, allowed, settings),
      updatedAdmission,
    );
    await writer.ensure(admissionBindings, admissionBinding(direction, namespace), updatedAdmission);
  }

  async function lift(writer: Writer, namespace: string): Promise<void> {
    const found = directions.map((direction) => existing(direction, namespace));
    if (!found.some(({ ownsPolicy, ownsBinding }) => ownsPolicy || ownsBinding)) return;
    // A cache that is wrong must not open a namespace up.
    if (
      cache.isInstalled &&
      (await kube.list(cache.resource, { namespace }, { signal: writer.signal })).items.length
    )
      return void cache.catchUp();
    for (const { policy, binding, ownsPolicy, ownsBinding } of found) {
      if (binding && ownsBinding) await writer.remove(admissionBindings, binding);
      if (policy && ownsPolicy) await writer.remove(admissionPolicies, policy);
    }
  }

  return {
    for: proxyGroupPolicyKind,
    // Two policies of one namespace write the same objects.
    concurrency: 1,
    readyType: policyReady,
    failure: (_, cause) => policyFailed(cause),

    watches(enqueue) {
      const enqueueFor = (generated: KubeObject) => {
        const namespace = admission.guardedNamespaceOf(generated);
        if (!namespace) return;
        const policies = policiesIn(namespace);
        // The namespace's last policy may have been deleted while no operator ran. Any key in the namespace leads to `onDeleted`.
        if (policies.length) enqueueAll(enqueue, policies);
        else enqueue(keyOf({ namespace, name: generated.metadata.name }));
      };
      for (const generated of [admissionPolicies, admissionBindings]) {
        generated.onChange(({ object }) => enqueueFor(object));
        generated.list().forEach(enqueueFor);
      }
      const summaryOf = (policy: ProxyGroupPolicy) => [policy.metadata.generation, isPaused(policy)];
      const typeOf = ({ spec }: ProxyGroup) => spec.type;
      onSummaryChange(cache, summaryOf, ({ object }) =>
        enqueueAll(enqueue, policiesIn(object.metadata.namespace ?? "")),
      );
      onSummaryChange(cluster.proxyGroups, typeOf, ({ object }) =>
        enqueueAll(enqueue, policiesNaming(object.metadata.name)),
      );
    },

    async reconcile(pass) {
      const { namespace = "" } = pass.object.metadata;
      const policies = policiesIn(namespace);
      const paused = policies.find(isPaused);
      if (paused) return stall(pass, [pausedThrough("ProxyGroupPolicy", paused.metadata.name, namespace)]);
      const allowed = allowedGroups(policies);
      for (const direction of directions)
        await enforce(pass, direction, namespace, allowed[direction]).catch(explainRights);
      pass.report(policyReport(pass.object, allowed, (name) => view.group(name)));
      return done;
    },

    async onDeleted(key, writer) {
      const { namespace = "" } = parseKey(key);
      if (policiesIn(namespace).length === 0) await lift(writer, namespace);
    },
  };
}
