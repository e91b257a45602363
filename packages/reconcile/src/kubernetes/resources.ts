import type * as types from "./types.ts";

/** Where a kind lives in the Kubernetes API, and the type of its objects. */
export interface Resource<T> {
  apiVersion: string;
  kind: string;
  plural: string;
  /** A cluster may lack its CRD, and then has none of the kind. */
  isOptional?: boolean;
  /** This is never set. It only carries the type. */
  readonly object?: T;
}

export function resource<T>(apiVersion: string, kind: string, plural: string): Resource<T> {
  return { apiVersion, kind, plural };
}

export function optionalResource<T>(apiVersion: string, kind: string, plural: string): Resource<T> {
  return { apiVersion, kind, plural, isOptional: true };
}

const admission = "admissionregistration.k8s.io/v1";
const networking = "networking.k8s.io/v1";
const rbac = "rbac.authorization.k8s.io/v1";

export const configMaps = resource<types.ConfigMap>("v1", "ConfigMap", "configmaps");
export const events = resource<types.Event>("v1", "Event", "events");
export const namespaces = resource<types.Namespace>("v1", "Namespace", "namespaces");
export const nodes = resource<types.Node>("v1", "Node", "nodes");
export const pods = resource<types.Pod>("v1", "Pod", "pods");
export const secrets = resource<types.Secret>("v1", "Secret", "secrets");
export const serviceAccounts = resource<types.ServiceAccount>("v1", "ServiceAccount", "serviceaccounts");
export const services = resource<types.Service>("v1", "Service", "services");
export const deployments = resource<types.Deployment>("apps/v1", "Deployment", "deployments");
export const statefulSets = resource<types.StatefulSet>("apps/v1", "StatefulSet", "statefulsets");
export const roles = resource<types.Role>(rbac, "Role", "roles");
export const roleBindings = resource<types.RoleBinding>(rbac, "RoleBinding", "rolebindings");
export const clusterRoleBindings = resource<types.RoleBinding>(
  rbac,
  "ClusterRoleBinding",
  "clusterrolebindings",
);
export const leases = resource<types.Lease>("coordination.k8s.io/v1", "Lease", "leases");
export const ingresses = resource<types.Ingress>(networking, "Ingress", "ingresses");
export const ingressClasses = resource<types.IngressClass>(networking, "IngressClass", "ingressclasses");
export const networkPolicies = resource<types.NetworkPolicy>(networking, "NetworkPolicy", "networkpolicies");
export const endpointSlices = resource<types.EndpointSlice>(
  "discovery.k8s.io/v1",
  "EndpointSlice",
  "endpointslices",
);
export const priorityClasses = resource<types.PriorityClass>(
  "scheduling.k8s.io/v1",
  "PriorityClass",
  "priorityclasses",
);
export const admissionPolicies = resource<types.AdmissionPolicy>(
  admission,
  "ValidatingAdmissionPolicy",
  "validatingadmissionpolicies",
);
export const admissionBindings = resource<types.AdmissionBinding>(
  admission,
  "ValidatingAdmissionPolicyBinding",
  "validatingadmissionpolicybindings",
);
export const customResourceDefinitions = resource<types.KubeObject>(
  "apiextensions.k8s.io/v1",
  "CustomResourceDefinition",
  "customresourcedefinitions",
);
