import { existsSync } from "node:fs";
import { isIP } from "node:net";
import { delimiter, join, resolve } from "node:path";
import { requireLoopback } from "@taildeck/api/access/loopback";
import type { Env } from "@taildeck/reconcile/common/variables";

export interface ConsoleOptions {
  namespace?: string;
  context?: string;
  host?: string;
  port?: string;
  shared?: boolean;
}

export interface ConsoleEnv extends Env {
  /** Absent to listen on every address, of both families. */
  HOSTNAME?: string;
  PORT: string;
}

const pathVariables = [
  "CLIENT_ID_FILE",
  "CLIENT_JWT_FILE",
  "CLIENT_SECRET_FILE",
  "DATA_DIR",
  "OIDC_CLIENT_SECRET_FILE",
];

/** Next's server moves into its own folder, where a relative path would mean something else. */
function absolutePaths(env: Env): Env {
  const kubeconfigs = env.KUBECONFIG?.split(delimiter).filter(Boolean);
  return {
    ...Object.fromEntries(pathVariables.map((name) => [name, env[name] && resolve(env[name])])),
    KUBECONFIG: kubeconfigs?.map((path) => resolve(path)).join(delimiter),
  };
}

/** A Pod with a kubeconfig is someone's workstation, and their rights are not to be served to others. */
function runsAsPod({ KUBERNETES_SERVICE_HOST, KUBECONFIG, HOME }: Env): boolean {
  const hasKubeconfig = KUBECONFIG || (HOME && existsSync(join(HOME, ".kube/config")));
  return Boolean(KUBERNETES_SERVICE_HOST) && !hasKubeconfig;
}

/** The variables that the built console is to run with. It is a trial unless it is shared. */
export function consoleEnvOf(options: ConsoleOptions, env: Env): ConsoleEnv {
  const isShared = options.shared ?? runsAsPod(env);
  // Shells and container runtimes set HOSTNAME to the machine's name, which is no wish to listen there.
  const host = options.host ?? (isIP(env.HOSTNAME ?? "") ? env.HOSTNAME : undefined);
  const common = {
    ...env,
    ...absolutePaths(env),
    OPERATOR_NAMESPACE: options.namespace ?? env.OPERATOR_NAMESPACE,
  };
  if (isShared) {
    if (options.context)
      throw new Error("--context is for the trial; a shared console uses the current context.");
    return {
      ...common,
      CONSOLE_TRIAL: undefined,
      HOSTNAME: host,
      PORT: options.port ?? "3000",
      DATA_DIR: resolve(env.DATA_DIR || ".data"),
    };
  }
  const trialHost = host ?? "127.0.0.1";
  requireLoopback(trialHost);
  return {
    ...common,
    CONSOLE_TRIAL: "true",
    CONSOLE_TRIAL_CONTEXT: options.context,
    HOSTNAME: trialHost,
    PORT: options.port ?? "0",
  };
}
