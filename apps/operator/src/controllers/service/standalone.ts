import { hasFinalizer, isDeleting, keyOf, labelOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject, Service } from "@taildeck/reconcile/kubernetes/types";
import { defaultTailnet, Finalizer, Label } from "@taildeck/reconcile/names";
import { chooseClass, classNameOfParent } from "@taildeck/reconcile/proxy/class-selection";
import { deviceTagsReport } from "@taildeck/reconcile/proxy/device-tags";
import { parentOf, serviceParent } from "@taildeck/reconcile/proxy/parent";
import { deviceIdsOf, proxyStateOf } from "@taildeck/reconcile/proxy/state";
import { mergeReports } from "@taildeck/reconcile/report";
import { tagsOf } from "@taildeck/reconcile/service/intent";
import { serviceViolations } from "@taildeck/reconcile/service/validate";
import { headlessService, newProxyName, standaloneSecret } from "@taildeck/reconcile/standalone/children";
import { aliasPatch, pointsAtProxy, restorePatch } from "@taildeck/reconcile/standalone/external-name";
import {
  type StandaloneInput,
  standalonePodName,
  standaloneStatefulSet,
} from "@taildeck/reconcile/standalone/stateful-set";
import * as status from "@taildeck/reconcile/standalone/status";
import type { Context } from "../../context.ts";
import { onChildChange, type Wake, wakeAll } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import { onMetricsChange, syncMetrics } from "../metrics.ts";
import type { Mode } from "./mode.ts";

function watch(wake: Wake, { cluster, tailnets }: Context): void {
  const wakeParent = (child: KubeObject | undefined) => {
    const parent = child?.metadata.namespace === cluster.namespace ? parentOf(child) : undefined;
    if (parent?.type === "svc") wake(keyOf(parent));
  };
  onChildChange([cluster.statefulSets, cluster.pods, cluster.secrets, cluster.services], wakeParent);
  onMetricsChange({ cluster }, wakeParent);
  cluster.proxyClasses.onChange(({ object }) =>
    wakeAll(wake, cluster.standaloneServicesByClass(object.metadata.name)),
  );
  tailnets.onChange((tailnet, change) => {
    if (tailnet === defaultTailnet && change.of === "device")
      cluster.secretsByDevice(change.id).forEach(wakeParent);
  });
}

/** A proxy of its own for one Service: a StatefulSet, its headless Service and a Secret. */
export function standaloneMode(context: Context): Mode {
  const { cluster, settings, tailnets, authKeys } = context;

  function childrenOf(service: Service) {
    const { services, secrets, statefulSets } = cluster.childrenOf(serviceParent(service));
    // One with a group label is HA egress's.
    const headless = services.filter((child) => !labelOf(child, Label.proxyGroup));
    // Any survivor gives the name back, so that deleting one child never starts a second proxy.
    const name =
      (statefulSets[0] ?? headless[0])?.metadata.name ?? secrets[0]?.metadata.name.replace(/-\d+$/, "");
    return { headless, secrets, statefulSets, name };
  }

  function proxyOf(name: string) {
    const podName = standalonePodName(name);
    const secret = cluster.secrets.get(cluster.keyOf(podName));
    return {
      podName,
      secret,
      pod: cluster.pods.get(cluster.keyOf(podName)),
      state: secret && proxyStateOf(secret),
    };
  }

  async function provision(
    pass: Pass<Service>,
    wanted: Omit<StandaloneInput, "service" | "name">,
  ): Promise<void> {
    await pass.holdWith(Finalizer.default);
    const service = pass.object;
    const name =
      childrenOf(service).name ??
      newProxyName(service, (taken) => cluster.services.get(cluster.keyOf(taken)) !== undefined);
    const input = { ...wanted, service, name };

    await pass.ensure(cluster.services, headlessService(input));
    const { podName, secret } = proxyOf(name);
    await authKeys.provide(
      {
        link: tailnets.own,
        name: podName,
        tags: tagsOf(service, settings),
        configSecret: secret,
        stateSecret: secret,
        signal: pass.signal,
      },
      (authKey) => pass.ensure(cluster.secrets, standaloneSecret(input, authKey)),
    );
    await pass.ensureStatefulSet(cluster.statefulSets, standaloneStatefulSet(input));
    const alias = aliasPatch(input);
    if (alias) await pass.patch(alias);
    const type = `${input.intent.direction}_service` as const;
    await syncMetrics(pass, context, {
      parent: serviceParent(service),
      type,
      statefulSetName: name,
      proxyClass: input.proxyClass,
    });
    pass.report({ conditions: [status.provisioned(pass.object, proxyOf(name), settings)] });
  }

  return {
    conditionTypes: status.standaloneConditions,
    watch: (wake) => watch(wake, context),
    failure: (cause) => ({ conditions: [status.proxyFailed(`failed to provision: ${cause}`)] }),

    isInUse(service) {
      if (childrenOf(service).name !== undefined) return true;
      // HA egress uses the same finalizer.
      return (
        hasFinalizer(service, Finalizer.default) &&
        cluster.childrenOf(serviceParent(service)).services.length === 0
      );
    },

    async prepare(pass, intent) {
      if (intent.mode !== "standalone") return undefined;
      const service = pass.object;
      const { headless } = childrenOf(service);
      const violations = serviceViolations(service);
      const aliased =
        intent.direction === "ingress"
          ? headless.find(({ metadata }) => pointsAtProxy(service, metadata))
          : undefined;
      if (aliased && violations.length === 0) {
        // Egress has become ingress, and the proxy would forward to itself. The patch starts another pass.
        const restore = restorePatch(service, aliased);
        if (restore) return () => pass.patch(restore);
        violations.push(
          "spec.externalName still names this Service's own egress proxy; set it to the name to expose",
        );
      }
      if (violations.length) return void pass.report({ conditions: [status.invalidService(violations)] });

      const choice = chooseClass(classNameOfParent(service, settings), (name) =>
        cluster.proxyClasses.get(name),
      );
      if (choice.state !== "ready") return void pass.report({ conditions: status.classNotReady(choice) });
      return () => provision(pass, { intent, proxyClass: choice.proxyClass, settings });
    },

    async tearDown(pass) {
      await syncMetrics(pass, context, { parent: serviceParent(pass.object), type: "ingress_service" });
      for (const statefulSet of childrenOf(pass.object).statefulSets)
        await pass.remove(cluster.statefulSets, statefulSet, "Foreground");
      // While the Pod lives, it can still register a device.
      const { headless, secrets, statefulSets, name } = childrenOf(pass.object);
      if (statefulSets.length || (name && proxyOf(name).pod)) return false;

      for (const id of secrets.flatMap((secret) => deviceIdsOf(proxyStateOf(secret))))
        await tailnets.own.client.deleteDevice(id, pass.signal);
      for (const service of headless) {
        const restore = !isDeleting(pass.object) && restorePatch(pass.object, service);
        if (restore) await pass.patch(restore);
        await pass.remove(cluster.services, service);
      }
      for (const secret of secrets) await pass.remove(cluster.secrets, secret);
      pass.release(Finalizer.default);
      return true;
    },

    serving(service) {
      const { name } = childrenOf(service);
      if (!name) return {};
      const proxy = proxyOf(name);
      const deviceId = proxy.state?.deviceId;
      const tags = serviceViolations(service).length
        ? {}
        : deviceTagsReport(tagsOf(service, settings), deviceId ? [tailnets.own.device(deviceId)] : []);
      return mergeReports(status.servingReport(service, proxy, settings), tags);
    },
  };
}
