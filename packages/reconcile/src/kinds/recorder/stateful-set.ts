// Any change to this template, list order included, restarts every running recorder.

import { mapValues, omit, pick, range } from "es-toolkit";
import { reservedKeys } from "../../class/overlay.ts";
import { Stamp } from "../../common/names.ts";
import type { OperatorSettings } from "../../common/settings.ts";
import type { Recorder } from "../../crds/recorder.ts";
import { withRegistry } from "../../kubernetes/image.ts";
import { annotationOf } from "../../kubernetes/objects.ts";
import type { Container, PodSpec, StatefulSet } from "../../kubernetes/types.ts";
import { proxyContainerOf } from "../../proxy/container.ts";
import { keepingSpareVolumes, type Layout, podNameIn } from "../../proxy/layout.ts";
import { envVars } from "../../proxy/pod.ts";
import { stampStatefulSet } from "../../proxy/stateful-set.ts";
import { recorderAccountName, recorderContainer, recorderLayout } from "./children.ts";

/** This image is pinned apart from Taildeck's own version, like the proxies' image. */
export const defaultRecorderImage = "docker.io/tailscale/tsrecorder:v1.102.3";

export interface RecorderInput {
  recorder: Recorder;
  settings: Pick<OperatorSettings, "namespace" | "version">;
  /** The login URL of the Recorder's tailnet. */
  loginUrl: string;
  /** The StatefulSet as it runs, if it does. */
  current?: StatefulSet;
}

/** The image to keep after a takeover. The official operator's default image has its own version, which no setting carries over. */
function inheritedImage({ recorder, current }: RecorderInput): string | undefined {
  if (recorder.spec.statefulSet?.pod?.container?.image) return undefined;
  if (annotationOf(current, Stamp.operatorVersion)) return annotationOf(current, Stamp.inheritedImage);
  const image = proxyContainerOf(current?.spec.template.spec)?.image ?? "";
  return withRegistry(image) !== defaultRecorderImage && /^tailscale\/tsrecorder:(unstable-)?v/.test(image)
    ? image
    : undefined;
}

function containerOf(input: RecorderInput, layout: Layout, ordinals: number[]): Container {
  const { recorder, loginUrl } = input;
  const { storage: { s3 } = {}, enableUI, statefulSet } = recorder.spec;
  const { image, env = [], resources = {}, ...rest } = statefulSet?.pod?.container ?? {};
  const credentials = s3?.credentials?.secret?.name;
  return {
    name: recorderContainer,
    image: image || inheritedImage(input) || defaultRecorderImage,
    command: ["/tsrecorder"],
    ...pick(rest, ["imagePullPolicy", "securityContext"]),
    resources: {
      ...resources,
      requests: resources.requests && mapValues(resources.requests, String),
      limits: resources.limits && mapValues(resources.limits, String),
    },
    envFrom: credentials ? [{ secretRef: { name: credentials } }] : undefined,
    env: [
      ...envVars({
        POD_NAME: { fieldPath: "metadata.name" },
        POD_UID: { fieldPath: "metadata.uid" },
        TS_AUTHKEY_FILE: "/etc/tailscaled/$(POD_NAME)/authkey",
        TS_STATE: "kube:$(POD_NAME)",
        TSRECORDER_HOSTNAME: "$(POD_NAME)",
        TSRECORDER_LOGIN_SERVER: loginUrl,
      }),
      ...env,
      ...envVars({
        TSRECORDER_DST: s3 ? `s3://${s3.endpoint ?? ""}` : "/data/recordings",
        TSRECORDER_BUCKET: s3 && (s3.bucket ?? ""),
        TSRECORDER_UI: enableUI ? "true" : undefined,
      }),
    ],
    volumeMounts: [
      { name: "data", mountPath: "/data" },
      ...ordinals.map((ordinal) => ({
        name: `authkey-${ordinal}`,
        mountPath: `/etc/tailscaled/${podNameIn(layout, ordinal)}`,
        readOnly: true,
      })),
    ],
  };
}

function podOf(input: RecorderInput, layout: Layout, ordinals: number[]): PodSpec {
  const { recorder } = input;
  const pod = recorder.spec.statefulSet?.pod ?? {};
  return {
    ...pick(pod, ["affinity", "securityContext", "imagePullSecrets", "nodeSelector", "tolerations"]),
    serviceAccountName: recorderAccountName(recorder),
    containers: [containerOf(input, layout, ordinals)],
    volumes: [
      { name: "data", emptyDir: {} },
      ...ordinals.map((ordinal) => ({
        name: `authkey-${ordinal}`,
        secret: { secretName: layout.configName(ordinal), items: [{ key: "authkey", path: "authkey" }] },
      })),
    ],
  };
}

/** The Recorder must have no violation. */
export function recorderStatefulSet(input: RecorderInput): StatefulSet {
  const { recorder, settings, current } = input;
  const custom = recorder.spec.statefulSet ?? {};
  const layout = recorderLayout(recorder, settings.namespace);
  const { name, namespace, labels, ownerReferences } = layout.metadataOf(layout.name);
  const podLabels = { ...custom.pod?.labels, ...labels };
  const inherited = inheritedImage(input);
  const annotations = {
    ...omit(custom.annotations ?? {}, [...reservedKeys, Stamp.inheritedImage]),
    ...(inherited && { [Stamp.inheritedImage]: inherited }),
  };
  return keepingSpareVolumes(layout, current, (volumes) => {
    const statefulSet: StatefulSet = {
      metadata: { name, namespace, labels: { ...custom.labels, ...labels }, annotations, ownerReferences },
      spec: {
        replicas: layout.wanted,
        selector: { matchLabels: podLabels },
        template: {
          metadata: { name, namespace, labels: podLabels, annotations: custom.pod?.annotations },
          spec: podOf(input, layout, range(volumes)),
        },
      },
    };
    return stampStatefulSet(statefulSet, settings.version, custom);
  });
}
