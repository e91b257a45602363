import type { Session } from "@taildeck/api/shapes";

/** Every ServiceAccount's username starts alike, so the part that tells them apart comes first. */
export function describeAccount({ username, method }: Pick<Session, "username" | "method">) {
  const [, namespace, name] = /^system:serviceaccount:([^:]+):([^:]+)$/.exec(username) ?? [];
  if (name) return { name, origin: `ServiceAccount in ${namespace}` };
  return { name: username, origin: method === "oidc" ? "Single sign-on" : "Kubernetes token" };
}
