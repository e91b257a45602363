import { z } from "zod";
import { resource } from "../kubernetes/resources.ts";
import {
  conditions,
  envVar,
  imagePullSecrets,
  labelMap,
  type ObjectOf,
  objectSchema,
  stringMap,
  tailscaleApiVersion,
} from "./fields.ts";
import * as kubernetes from "./kubernetes.generated.ts";
import { affinity, tolerations } from "./placement.ts";

const container = z
  .object({
    image: z.string().describe("Replaces the operator's proxy image, for this container only."),
    imagePullPolicy: z
      .enum(["Always", "Never", "IfNotPresent"])
      .describe("When the node pulls the image. The tailscale container pulls it on every start by default."),
    env: z
      .array(envVar)
      .describe(
        "Variables to add after the operator's own, so that they win. Overriding a TS_ variable can break the proxy.",
      ),
    resources: kubernetes.resourceRequirements.describe(
      "Requests and limits. Each of the two replaces the operator's whole map. Claims are accepted but have no effect.",
    ),
    securityContext: kubernetes.securityContext.describe(
      "Replaces the container's whole security context, which is privileged for proxies that forward packets.",
    ),
    debug: z
      .object({
        enable: z
          .boolean()
          .describe("Serves Go's profiler and internal metrics on port 9001 of the Pod.")
          .optional(),
      })
      .describe(
        "The debug endpoint of the tailscale container. If this is left out, it is on whenever metrics are. Not allowed on the init container.",
      ),
  })
  .partial();

const pod = z
  .object({
    labels: labelMap.describe(
      "Labels for the Pods. Those that the operator finds them by cannot be changed.",
    ),
    annotations: stringMap.describe("Annotations for the Pods."),
    priorityClassName: z
      .string()
      .describe(
        "The Pods' PriorityClass. A class with any Pod setting but not this one removes the operator-wide priority class.",
      ),
    nodeName: z.string().describe("Runs the Pods on this node, bypassing the scheduler."),
    nodeSelector: stringMap.describe("Runs the Pods only on nodes that have all of these labels."),
    affinity,
    tolerations,
    topologySpreadConstraints: z
      .array(kubernetes.topologySpreadConstraint)
      .describe("Spreads the Pods over zones, nodes or other failure domains."),
    securityContext: kubernetes.podSecurityContext.describe("Security settings for all containers of a Pod."),
    imagePullSecrets,
    dnsPolicy: z
      .enum(["ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"])
      .describe("Where the Pods look names up. ClusterFirst by default; None needs a dnsConfig."),
    dnsConfig: kubernetes.podDnsConfig.describe(
      "Name servers, search domains and options to add to the policy's.",
    ),
    tailscaleContainer: container.describe("The container that runs the proxy."),
    tailscaleInitContainer: container.describe(
      "The init container that turns on IP forwarding. It takes nothing from tailscaleContainer, not even the image.",
    ),
  })
  .partial();

const statefulSet = z
  .object({
    labels: labelMap.describe(
      "Labels for the StatefulSet itself. Those that the operator finds it by cannot be changed.",
    ),
    annotations: stringMap.describe("Annotations for the StatefulSet itself."),
    pod: pod.describe("The proxy's Pods. A change here restarts them."),
  })
  .partial();

const monitorNeedsMetrics = "needs metrics for the ServiceMonitor to scrape; set spec.metrics.enable to true";

const metrics = z
  .object({
    enable: z
      .boolean()
      .describe(
        "Serves Prometheus metrics on port 9002 of each Pod, behind a Service. Standalone egress proxies have none.",
      ),
    serviceMonitor: z
      .object({
        enable: z
          .boolean()
          .describe("Asks for a ServiceMonitor. The Prometheus operator's CRD must be installed."),
        labels: labelMap
          .describe("Labels for the ServiceMonitor, such as those Prometheus selects.")
          .optional(),
      })
      .describe("A ServiceMonitor for each proxy.")
      .optional(),
  })
  .refine(({ enable, serviceMonitor }) => enable || !serviceMonitor?.enable, {
    path: ["serviceMonitor", "enable"],
    message: monitorNeedsMetrics,
  })
  .meta({
    "x-kubernetes-validations": [
      {
        rule: "self.enable || !has(self.serviceMonitor) || !self.serviceMonitor.enable",
        message: monitorNeedsMetrics,
      },
    ],
  });

const portRange = z.object({
  port: z.int().describe("The first port of the range, or the only one."),
  endPort: z.int().describe("The last port of the range.").optional(),
});

const staticEndpoints = z.object({
  nodePort: z
    .object({
      ports: z
        .array(portRange)
        .min(1, "must list at least one port")
        .describe("Node ports to hand out, one for each replica. No other class may use them."),
      selector: stringMap
        .describe("Labels of the nodes whose external addresses are advertised. All nodes by default.")
        .optional(),
    })
    .describe("Reaches each replica through a NodePort Service."),
});

export const proxyClassSpec = z
  .object({
    statefulSet: statefulSet.describe("Overrides for each proxy's StatefulSet."),
    metrics: metrics.describe("Prometheus metrics from the proxies."),
    tailscale: z
      .object({
        acceptRoutes: z.boolean().describe("Uses the subnet routes that other devices advertise.").optional(),
      })
      .describe("Tailscale's own settings. Proxies reload them without a restart."),
    useLetsEncryptStagingEnvironment: z
      .boolean()
      .describe(
        "Gets certificates from Let's Encrypt's staging service, which has higher rate limits but which browsers do not trust.",
      ),
    staticEndpoints: staticEndpoints.describe(
      "Fixed addresses at which peers reach a ProxyGroup's replicas directly.",
    ),
  })
  .partial();

export const proxyClassSchema = objectSchema(
  "A set of overrides for proxies. A Service picks one with the tailscale.com/proxy-class label or annotation, a ProxyGroup with spec.proxyClass.",
  proxyClassSpec.describe("What to change about the proxies that use this class."),
  {
    conditions: conditions.describe("ProxyClassReady says whether the class is valid."),
  },
);

export type ProxyClassSpec = z.infer<typeof proxyClassSpec>;
export type PodOverrides = z.infer<typeof pod>;
export type ContainerOverrides = z.infer<typeof container>;
export type PortRange = z.infer<typeof portRange>;

export type ProxyClass = ObjectOf<typeof proxyClassSchema>;

export const proxyClasses = resource<ProxyClass>(tailscaleApiVersion, "ProxyClass", "proxyclasses");
