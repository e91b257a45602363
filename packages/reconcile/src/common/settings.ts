import { z } from "zod";

/** The ConfigMap in which the operator publishes its ID and settings, for the API's previews. */
export const operatorConfigMap = {
  name: "taildeck-operator",
  idKey: "operatorID",
  clusterKey: "clusterUID",
  settingsKey: "settings.json",
} as const;

/** Everything outside the cluster's objects that a planner's result depends on. It holds no secret. */
export const operatorSettings = z.object({
  version: z.string(),
  namespace: z.string(),
  clusterDomain: z.string(),
  loginUrl: z.string(),
  ingressClassName: z.string(),
  defaultLoadBalancer: z.boolean(),
  proxyImage: z.string(),
  /** The image of kube-apiserver groups, if it is not the default. */
  k8sProxyImage: z.string().optional(),
  /** kube-apiserver groups log at the operator's own level. */
  logLevel: z.enum(["info", "debug"]).optional(),
  proxyTags: z.array(z.string()),
  firewallMode: z.string().optional(),
  priorityClassName: z.string().optional(),
  defaultProxyClass: z.string().optional(),
  maxRestarts: z.int().optional(),
});

export type OperatorSettings = z.infer<typeof operatorSettings>;
