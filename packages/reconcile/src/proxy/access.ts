// Parts of the Roles and RoleBindings that the operator makes for its Pods.
import type { ObjectMeta, Role, RoleBinding } from "../kubernetes/types.ts";

type Rule = NonNullable<Role["rules"]>[number];

export const eventsRule = (verbs: string[]): Rule => ({ apiGroups: [""], resources: ["events"], verbs });

/** This gives no rule for an empty list, since such a rule would cover every Secret. */
export function namedSecretsRules(resourceNames: string[]): Rule[] {
  const rule = { apiGroups: [""], resources: ["secrets"], verbs: ["get", "patch", "update"], resourceNames };
  return resourceNames.length ? [rule] : [];
}

/** Binds the Role of the same name. */
export function roleBindingOf(metadata: ObjectMeta, accounts: string[]): RoleBinding {
  return {
    metadata,
    roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "Role", name: metadata.name },
    subjects: accounts.map((name) => ({ kind: "ServiceAccount", name, namespace: metadata.namespace })),
  };
}
