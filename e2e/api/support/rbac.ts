import type { KubeObject } from "@taildeck/reconcile/kubernetes";

const apiGroup = "rbac.authorization.k8s.io";

interface Subject {
  kind: "User" | "Group";
  name: string;
}

/** Binds a ClusterRole, in one namespace or else everywhere. */
export function binding(role: string, subject: string | Subject, namespace?: string): KubeObject {
  const { kind, name } = typeof subject === "string" ? { kind: "User", name: subject } : subject;
  const fields = {
    roleRef: { apiGroup, kind: "ClusterRole", name: role },
    subjects: [{ apiGroup, kind, name }],
  };
  return {
    apiVersion: `${apiGroup}/v1`,
    kind: namespace ? "RoleBinding" : "ClusterRoleBinding",
    metadata: { namespace, name: `${role}-${name}` },
    ...fields,
  };
}

/** A ClusterRole over ProxyClasses alone. */
export function classRole(name: string, verbs: string[], resourceNames?: string[]): KubeObject {
  const fields = {
    rules: [{ apiGroups: ["tailscale.com"], resources: ["proxyclasses"], verbs, resourceNames }],
  };
  return { apiVersion: `${apiGroup}/v1`, kind: "ClusterRole", metadata: { name }, ...fields };
}
