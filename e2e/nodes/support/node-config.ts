import { gateway } from "../../interop/support/network.ts";
import { clusterDnsAddress } from "./addresses.ts";
import { machineScript, nodeTools } from "./programs.ts";

/** Fields of a KubeletConfiguration. */
export type KubeletSettings = Record<string, unknown>;

export interface NodeConfig {
  podRange: string;
  kubeconfig: string;
  kubelet: KubeletSettings;
}

/** The folder in which a node finds these files. */
const folder = "/var/lib/config";
const registries = ["docker.io", "example.com", "registry.example.com"];
const registryHost = `server = "http://${gateway}"\n[host."http://${gateway}"]\n`;

const containerd = `
version = 2
disabled_plugins = ["io.containerd.internal.v1.opt"]

[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "example.com/pause:1"
disable_cgroup = true
disable_apparmor = true
restrict_oom_score_adj = true
cni = { bin_dir = "${nodeTools}/lib/cni", conf_dir = "${folder}/cni" }
registry = { config_path = "${folder}/registries" }

[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
runtime_type = "io.containerd.runc.v2"
options = { BinaryName = "${machineScript("runc.sh")}" }
`;

const kubelet = (settings: KubeletSettings) => ({
  apiVersion: "kubelet.config.k8s.io/v1beta1",
  kind: "KubeletConfiguration",
  containerRuntimeEndpoint: "unix:///run/containerd/containerd.sock",
  clusterDNS: [clusterDnsAddress],
  clusterDomain: "cluster.local",
  resolvConf: "",
  volumePluginDir: "/var/lib/kubelet/volume-plugins",
  // Only the suite's own network reaches the kubelet.
  authentication: { anonymous: { enabled: true }, webhook: { enabled: false } },
  authorization: { mode: "AlwaysAllow" },
  // The machine's cgroups, memory and disk are not the kubelet's to manage, so it enforces no limit.
  cgroupsPerQOS: false,
  enforceNodeAllocatable: [],
  failSwapOn: false,
  oomScoreAdj: 0,
  localStorageCapacityIsolation: false,
  evictionHard: { "memory.available": "0%", "nodefs.available": "0%", "imagefs.available": "0%" },
  imageGCHighThresholdPercent: 100,
  featureGates: { KubeletInUserNamespace: true, KubeletCrashLoopBackOffMax: true },
  ...settings,
});

const podNetwork = (subnet: string) => ({
  cniVersion: "1.0.0",
  name: "pods",
  plugins: [{ type: "ptp", ipam: { type: "host-local", subnet, routes: [{ dst: "0.0.0.0/0" }] } }],
});

/** The files that e2e/nodes/machine/node.sh boots from, by their path in its configuration folder. */
export function nodeFiles(config: NodeConfig): Record<string, string> {
  return {
    kubeconfig: config.kubeconfig,
    "containerd.toml": containerd,
    "kubelet.json": JSON.stringify(kubelet(config.kubelet)),
    "cni/pods.conflist": JSON.stringify(podNetwork(config.podRange)),
    ...Object.fromEntries(registries.map((host) => [`registries/${host}/hosts.toml`, registryHost])),
  };
}
