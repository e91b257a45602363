/** An undefined value leaves the variable unset. */
export type Environment = Record<string, string | undefined>;

/** Inherits only PATH, so that a developer's KUBECONFIG, credentials or HTTP proxy never reach the sandbox. */
export function isolated(env: Environment = {}): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, NODE_ENV: "production", ...env };
}
