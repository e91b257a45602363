// Any change here, list order included, restarts every running API server proxy.

import type { OperatorSettings } from "../../../common/settings.ts";
import type { PodSpec } from "../../../kubernetes/types.ts";
import { defaultK8sProxyImage } from "../../../proxy/group/api-server.ts";
import { envVars } from "../../../proxy/pod.ts";

/** This Pod needs no privileges and no volume, since it watches its config through the Kubernetes API. */
export function apiServerPod(settings: OperatorSettings, staticPort: string | undefined): PodSpec {
  return {
    containers: [
      {
        name: "tailscale",
        image: settings.k8sProxyImage ?? defaultK8sProxyImage,
        env: envVars({
          POD_NAME: { fieldPath: "metadata.name" },
          POD_UID: { fieldPath: "metadata.uid" },
          POD_IP: { fieldPath: "status.podIP" },
          POD_IPS: { fieldPath: "status.podIPs" },
          TS_K8S_PROXY_CONFIG: `kube:${settings.namespace}/$(POD_NAME)-config`,
          TS_DEBUG_ACME_FORCE_RENEWAL: "true",
          PORT: staticPort,
        }),
        ports: [{ name: "k8s-proxy", containerPort: 443, protocol: "TCP" }],
      },
    ],
  };
}
