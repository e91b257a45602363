import { once } from "node:events";
import { isKubeError, type KubeClient } from "@taildeck/kube";
import {
  type ClusterFacts,
  customEnvWarnings,
  describeViolations,
  validateProxyClass,
} from "@taildeck/reconcile/class";
import { ConditionType, Finalizer, fails, trueCondition } from "@taildeck/reconcile/common";
import type { ProxyClass } from "@taildeck/reconcile/crds";
import { proxyClassKind } from "@taildeck/reconcile/kinds/proxy-class";
import { isDeleting, services } from "@taildeck/reconcile/kubernetes";
import { isAccepted } from "@taildeck/reconcile/proxy";
import { without } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import { type Controller, enqueueAll, finalized } from "../../runtime/controller.ts";
import { done, stalled } from "../../runtime/result.ts";

/** Finds the cluster's node port range. Kubernetes reveals it only by refusing a port outside it, and not in a dry run. This create always fails. */
async function probeNodePortRange(
  kube: KubeClient,
  namespace: string,
  signal: AbortSignal,
): Promise<ClusterFacts["nodePortRange"]> {
  const probe = {
    metadata: { name: "test-node-port-range", namespace },
    spec: { type: "NodePort", ports: [{ port: 8080, nodePort: 777777 }] },
  };
  const refusal = await kube.create(services, probe, { signal }).catch((error: unknown) => error);
  const [, from, to] = (isKubeError(refusal, 422) && refusal.message.match(/(\d+)-(\d+)/)) || [];
  return from && to ? { from: Number(from), to: Number(to) } : undefined;
}

export function proxyClassController({ cluster, view, kube, settings }: Context): Controller<ProxyClass> {
  const cache = cluster.proxyClasses;
  let nodePortRange: ClusterFacts["nodePortRange"];

  return {
    for: proxyClassKind,
    readyType: ConditionType.proxyClassReady,
    // Two classes checked at once could both get the same ports.
    concurrency: 1,

    watches(enqueue) {
      cluster.serviceMonitors.onCrdChange(() => enqueueAll(enqueue, cache.list()));
      cache.onChange(({ object, before }) => {
        if (!object.spec.staticEndpoints && !before?.spec.staticEndpoints) return;
        enqueueAll(enqueue, without(view.classesWithStaticEndpoints(), object));
      });
    },

    async reconcile(pass) {
      if (isDeleting(pass.object)) return finalized(pass);
      await pass.addFinalizer(Finalizer.default);

      const proxyClass = pass.object;
      if (proxyClass.spec.staticEndpoints && !isAccepted(proxyClass))
        nodePortRange ??= await probeNodePortRange(kube, settings.namespace, pass.signal);
      // The CRD may have come in the same apply as the class.
      if (proxyClass.spec.metrics?.serviceMonitor?.enable && !cluster.serviceMonitors.isInstalled)
        await Promise.race([cluster.serviceMonitors.catchUp(), once(pass.signal, "abort")]);
      const violations = validateProxyClass(proxyClass, {
        serviceMonitorCrd: cluster.serviceMonitors.isInstalled,
        nodePortRange,
        readyClasses: view.classesWithStaticEndpoints().filter(isAccepted),
      });
      const message = `ProxyClass is not valid: ${describeViolations(violations)}`;
      const ready = violations.length
        ? fails(ConditionType.proxyClassReady, "ProxyClassInvalid", message)
        : trueCondition(ConditionType.proxyClassReady, "ProxyClassValid");
      pass.report({ conditions: [ready], warnings: customEnvWarnings(proxyClass) });
      return violations.length ? stalled : done;
    },
  };
}
