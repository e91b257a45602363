import { freePort, loopback, retryingTakenPorts } from "../host/ports.ts";
import { Program, type ProgramSpec } from "../host/program.ts";
import type { Workspace } from "../host/workspace.ts";

export const tokenIssuer = "https://kubernetes.default.svc.cluster.local";

/** A simulated node needs only these controllers. Each further one would slow the start of every test. */
export const essentialControllers = [
  "clusterrole-aggregation",
  "deployment",
  "endpointslice",
  "garbagecollector",
  "namespace",
  "replicaset",
  "serviceaccount",
  "statefulset",
];

interface GoProgram extends Pick<ProgramSpec, "env" | "isReady"> {
  flags: Record<string, string | number | boolean>;
}

function start(workspace: Workspace, command: string, { flags, env, isReady }: GoProgram): Promise<Program> {
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  // A higher GOGC trades a little memory for much less CPU at start.
  return Program.start(workspace, { name: command, command, args, env: { GOGC: "300", ...env }, isReady });
}

export function startEtcd(workspace: Workspace): Promise<{ program: Program; url: string }> {
  return retryingTakenPorts(async () => {
    const url = `http://${loopback}:${await freePort()}`;
    const peerUrl = `http://${loopback}:${await freePort()}`;
    const program = await start(workspace, "etcd", {
      env: { ETCD_UNSUPPORTED_ARCH: process.arch === "arm64" ? "arm64" : undefined },
      flags: {
        "data-dir": workspace.path("etcd"),
        "listen-client-urls": url,
        "advertise-client-urls": url,
        "listen-peer-urls": peerUrl,
        "initial-advertise-peer-urls": peerUrl,
        "initial-cluster": `default=${peerUrl}`,
        "unsafe-no-fsync": true,
      },
      // This reads the log, because an answer on the port could come from another etcd.
      isReady: ({ logs }) => logs.includes("ready to serve client requests"),
    });
    return { program, url };
  });
}

/** `true` puts IPv4 first. */
export type DualStack = boolean | "ipv6-first";

/** Picks the values for the IP families that the cluster uses, its primary family first. */
export function byFamily(dualStack: DualStack, ipv4: string, ipv6: string): string[] {
  if (dualStack === "ipv6-first") return [ipv6, ipv4];
  return dualStack ? [ipv4, ipv6] : [ipv4];
}

const forRealNodes = {
  "kubelet-preferred-address-types": "InternalIP",
  // k8s-proxy watches its Secret from no version. With an etcd before 3.4.31, the watch cache cannot serve that.
  "watch-cache-sizes": "secrets#0",
};

export interface ApiServerSpec {
  address: string;
  port: number;
  etcdUrl: string;
  dualStack: DualStack;
  files: Record<"certificates" | "tokens" | "signingKey" | "auditPolicy" | "auditLog", string>;
  isReady: () => Promise<boolean>;
}

export function startApiServer(workspace: Workspace, spec: ApiServerSpec): Promise<Program> {
  const { address, port, etcdUrl, dualStack, files, isReady } = spec;
  return start(workspace, "kube-apiserver", {
    flags: {
      "bind-address": address,
      "advertise-address": address,
      "secure-port": port,
      // The API server lists itself as the endpoint of the Service `kubernetes`, which fails for a loopback address.
      ...(address === loopback ? { "endpoint-reconciler-type": "none" } : forRealNodes),
      "etcd-servers": etcdUrl,
      "cert-dir": files.certificates,
      "token-auth-file": files.tokens,
      "authorization-mode": "RBAC",
      // As on OpenShift: owner references then need rights of their own, which the chart must grant.
      "enable-admission-plugins": "OwnerReferencesPermissionEnforcement",
      "allow-privileged": true,
      "service-account-issuer": tokenIssuer,
      "service-account-key-file": files.signingKey,
      "service-account-signing-key-file": files.signingKey,
      "service-cluster-ip-range": byFamily(dualStack, "10.96.0.0/16", "fd00:10:96::/112").join(","),
      "audit-policy-file": files.auditPolicy,
      "audit-log-path": files.auditLog,
      "audit-log-maxsize": 100_000,
      "enable-priority-and-fairness": false,
      "max-requests-inflight": 0,
      "max-mutating-requests-inflight": 0,
      profiling: false,
    },
    isReady,
  });
}

/** Pods get `caFile`, to verify the API server with. */
export function startControllerManager(
  workspace: Workspace,
  { kubeconfig, caFile, controllers }: { kubeconfig: string; caFile: string; controllers: string[] },
  isReady: () => Promise<boolean>,
): Promise<Program> {
  return start(workspace, "kube-controller-manager", {
    flags: {
      kubeconfig,
      "root-ca-file": caFile,
      // The volume controllers create this folder, by default under /usr.
      "flex-volume-plugin-dir": workspace.path("volume-plugins"),
      controllers: controllers.join(","),
      "secure-port": 0,
      "leader-elect": false,
      "kube-api-qps": 500,
      "kube-api-burst": 1000,
    },
    isReady,
  });
}

export function startScheduler(workspace: Workspace, kubeconfig: string): Promise<Program> {
  return start(workspace, "kube-scheduler", {
    flags: { kubeconfig, "secure-port": 0, "leader-elect": false },
    isReady: ({ logs }) => logs.includes("Starting Kubernetes Scheduler"),
  });
}
