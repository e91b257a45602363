/** Returns why an action is disabled, or undefined if it is allowed. */
export function whyForbidden(allowed: boolean, verb: "create" | "update" | "delete"): string | undefined {
  return allowed
    ? undefined
    : `Your Kubernetes role does not allow you to ${verb} proxyclasses.tailscale.com.`;
}
