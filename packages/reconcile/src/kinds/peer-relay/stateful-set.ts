// Any change to this template, list order included, restarts every running relay.

import { range } from "es-toolkit";
import type { ProxyTraits } from "../../class/overlay.ts";
import { Label } from "../../common/names.ts";
import type { OperatorSettings } from "../../common/settings.ts";
import type { ProxyClass } from "../../crds/proxy-class.ts";
import type { PodSpec, StatefulSet } from "../../kubernetes/types.ts";
import { keepingSpareVolumes, podNameIn } from "../../proxy/layout.ts";
import { configDirectory, configMount, envVars, mountedReadOnly } from "../../proxy/pod.ts";
import { finishStatefulSet } from "../../proxy/stateful-set.ts";
import type { PeerRelay } from "./crd.ts";
import { relayContainer, relayHealthPort, relayLayout } from "./names.ts";

export interface RelayInput {
  relay: PeerRelay;
  proxyClass: ProxyClass | undefined;
  settings: Pick<OperatorSettings, "namespace" | "version" | "proxyImage">;
  /** The StatefulSet as it runs, if it does. */
  current?: StatefulSet;
}

/** Only a class's `statefulSet` applies. */
const traits: ProxyTraits = {
  metrics: false,
  certificates: false,
  target: {
    container: relayContainer,
    protectedKeys: { labels: [Label.managed, Label.parentName, Label.parentType], annotations: [] },
  },
};

/** The PeerRelay must have no violation. */
export function relayStatefulSet({ relay, proxyClass, settings, current }: RelayInput): StatefulSet {
  const layout = relayLayout(relay, settings.namespace);
  const metadata = layout.metadataOf(layout.name);
  const { labels } = metadata;

  function podWith(volumes: number): PodSpec {
    const mounts = range(volumes).map((ordinal) =>
      configMount(ordinal, podNameIn(layout, ordinal), layout.configName(ordinal)),
    );
    const env = envVars({
      POD_NAME: { fieldPath: "metadata.name" },
      TS_EXPERIMENTAL_VERSIONED_CONFIG_DIR: `${configDirectory}/$(POD_NAME)`,
      TS_KUBE_SECRET: "$(POD_NAME)",
      TS_ENABLE_HEALTH_CHECK: "true",
    });
    const ports = [{ name: "healthz", containerPort: relayHealthPort, protocol: "TCP" }];
    return {
      serviceAccountName: "proxies",
      containers: [
        {
          name: relayContainer,
          image: settings.proxyImage,
          ports,
          env,
          volumeMounts: mounts.map(mountedReadOnly),
        },
      ],
      volumes: mounts.map(({ volume }) => volume),
    };
  }

  return keepingSpareVolumes(layout, current, (volumes) => {
    const base: StatefulSet = {
      metadata,
      spec: {
        replicas: layout.wanted,
        serviceName: layout.name,
        selector: { matchLabels: labels },
        template: { metadata: { labels }, spec: podWith(volumes) },
      },
    };
    return finishStatefulSet(base, proxyClass, settings.version, traits);
  });
}
