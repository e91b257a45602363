import { existsSync } from "node:fs";
import { isIP } from "node:net";
import { join } from "node:path";
import type { ApiOptions } from "@taildeck/api";
import type { Env } from "@taildeck/reconcile/common";

export interface ConsoleFlags {
  namespace?: string;
  context?: string;
  host?: string;
  port?: number;
  shared?: boolean;
  dev?: boolean;
}

/** A Pod that has a kubeconfig counts as someone's workstation, so that their rights are not shared with others. */
function runsAsPod({ KUBERNETES_SERVICE_HOST, KUBECONFIG, HOME }: Env): boolean {
  const hasKubeconfig = KUBECONFIG || (HOME && existsSync(join(HOME, ".kube/config")));
  return Boolean(KUBERNETES_SERVICE_HOST) && !hasKubeconfig;
}

/** Decides between a trial and a shared console, and where it listens. */
export function apiOptionsOf(flags: ConsoleFlags, processEnv: Env): Omit<ApiOptions, "startPages"> {
  const env = { ...processEnv, OPERATOR_NAMESPACE: flags.namespace ?? processEnv.OPERATOR_NAMESPACE };
  // Shells and container runtimes set HOSTNAME to the machine's name, so only an IP address there counts.
  const host = flags.host ?? (isIP(processEnv.HOSTNAME ?? "") ? processEnv.HOSTNAME : undefined);
  const isShared = flags.shared ?? runsAsPod(processEnv);
  if (!isShared)
    return { env, host: host ?? "127.0.0.1", port: flags.port ?? 0, trial: { context: flags.context } };
  if (flags.context)
    throw new Error("--context is for the trial; a shared console uses the current context.");
  return { env, host, port: flags.port ?? 3000 };
}
