/** An undefined value leaves the variable unset. */
export type Environment = Record<string, string | undefined>;

/** Inherits only PATH and the compile cache, so that a developer's KUBECONFIG, credentials or HTTP proxy never reach the sandbox. */
export function isolated(env: Environment = {}): NodeJS.ProcessEnv {
  const { PATH, NODE_COMPILE_CACHE } = process.env;
  return { PATH, NODE_COMPILE_CACHE, NODE_ENV: "production", ...env };
}
