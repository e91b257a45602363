import type * as k8s from "@kubernetes/client-node";

/** A client-node model as it is on the wire: plain JSON, with times as strings. */
type Wire<T> = T extends Date
  ? string
  : T extends (infer Item)[]
    ? Wire<Item>[]
    : T extends object
      ? { [Key in keyof T]: Wire<T[Key]> }
      : T;

export type ObjectMeta = Wire<k8s.V1ObjectMeta> & { name: string };

export interface KubeObject {
  apiVersion?: string;
  kind?: string;
  metadata: ObjectMeta;
}

/** A model whose name, and the listed fields, the API server always returns. */
type Stored<Model, Always extends keyof Model = never> = Wire<
  Omit<Model, "metadata" | Always> & Required<Pick<Model, Always>>
> &
  KubeObject;

export type StringMap = Record<string, string>;

export type Condition = Wire<k8s.V1Condition>;
export type Container = Wire<k8s.V1Container>;
export type EnvVar = Wire<k8s.V1EnvVar>;
export type LabelSelector = Wire<k8s.V1LabelSelector>;
export type LoadBalancerIngress = Wire<k8s.V1LoadBalancerIngress>;
export type NetworkPolicyPeer = Wire<k8s.V1NetworkPolicyPeer>;
export type NetworkPolicyPort = Wire<k8s.V1NetworkPolicyPort>;
export type PodSpec = Wire<k8s.V1PodSpec>;
export type PodTemplate = Wire<k8s.V1PodTemplateSpec>;
export type ServicePort = Wire<k8s.V1ServicePort>;

export type AdmissionBinding = Stored<k8s.V1ValidatingAdmissionPolicyBinding, "spec">;
export type AdmissionPolicy = Stored<k8s.V1ValidatingAdmissionPolicy, "spec">;
export type ConfigMap = Stored<k8s.V1ConfigMap>;
export type Deployment = Stored<k8s.V1Deployment, "spec">;
export type EndpointSlice = Stored<k8s.V1EndpointSlice>;
export type Event = Stored<k8s.CoreV1Event>;
export type Ingress = Stored<k8s.V1Ingress, "spec">;
export type IngressClass = Stored<k8s.V1IngressClass>;
export type Lease = Stored<k8s.V1Lease>;
export type Namespace = Stored<k8s.V1Namespace>;
export type Node = Stored<k8s.V1Node>;
export type Pod = Stored<k8s.V1Pod, "spec">;
export type PriorityClass = Stored<k8s.V1PriorityClass>;
export type Role = Stored<k8s.V1Role>;
export type RoleBinding = Stored<k8s.V1RoleBinding>;
export type Secret = Stored<k8s.V1Secret>;
export type Service = Stored<k8s.V1Service, "spec">;
export type ServiceAccount = Stored<k8s.V1ServiceAccount>;
export type StatefulSet = Stored<k8s.V1StatefulSet, "spec">;

/** client-node's model calls an ingress rule's `from` by another name than the API does. */
export interface NetworkPolicy extends KubeObject {
  spec: Wire<Omit<k8s.V1NetworkPolicySpec, "ingress">> & {
    ingress?: { from?: NetworkPolicyPeer[]; ports?: NetworkPolicyPort[] }[];
  };
}
