// The parts that all proxy Pods share. Any change here, list order included, restarts every running proxy.
import type { Container, EnvVar, PodSpec } from "../kubernetes/types.ts";

export const configDirectory = "/etc/tsconfig";

const enableForwarding =
  "sysctl -w net.ipv4.ip_forward=1 && if sysctl net.ipv6.conf.all.forwarding; then sysctl -w net.ipv6.conf.all.forwarding=1; fi";

export interface Mount {
  path: string;
  volume: NonNullable<PodSpec["volumes"]>[number];
}

/** Variables in the order given. An undefined value leaves its variable out. */
export function envVars(values: Record<string, string | { fieldPath: string } | undefined>): EnvVar[] {
  return Object.entries(values).flatMap(([name, value]): EnvVar[] => {
    if (value === undefined) return [];
    return [typeof value === "string" ? { name, value } : { name, valueFrom: { fieldRef: value } }];
  });
}

export function configMount(ordinal: number, podName: string, secretName: string): Mount {
  return {
    path: `${configDirectory}/${podName}`,
    volume: { name: `tailscaledconfig-${ordinal}`, secret: { secretName } },
  };
}

export const mountedReadOnly = ({ path, volume }: Mount) => ({
  name: volume.name,
  mountPath: path,
  readOnly: true,
});

interface PodOptions {
  image: string;
  /** These follow the variables that identify the Pod. */
  env: EnvVar[];
  mounts: Mount[];
  lifecycle?: Container["lifecycle"];
  /** Forwarding with the kernel's networking, the default, needs privileges. */
  userspace?: boolean;
}

export function proxyPod({ image, env, mounts, lifecycle, userspace = false }: PodOptions): PodSpec {
  const identity = envVars({
    TS_USERSPACE: String(userspace),
    POD_IP: { fieldPath: "status.podIP" },
    POD_NAME: { fieldPath: "metadata.name" },
    POD_UID: { fieldPath: "metadata.uid" },
  });
  const sysctler = {
    name: "sysctler",
    image,
    command: ["/bin/sh", "-c"],
    args: [enableForwarding],
    securityContext: { privileged: true },
  };
  return {
    ...(!userspace && { initContainers: [sysctler] }),
    containers: [
      {
        name: "tailscale",
        image,
        imagePullPolicy: "Always",
        resources: { requests: { cpu: "1m", memory: "1Mi" } },
        ...(!userspace && { securityContext: { privileged: true } }),
        env: [...identity, ...env],
        volumeMounts: mounts.map(mountedReadOnly),
        ...(lifecycle && { lifecycle }),
      },
    ],
    volumes: mounts.map(({ volume }) => volume),
  };
}
