import { z } from "zod";
import {
  conditions,
  fixedTailnet,
  hostnamePrefix,
  keepsTailnet,
  objectSchema,
  replicaCount,
  stringMap,
  tags,
  tailscaleApiVersion,
} from "../../crds/fields.ts";
import { optionalResource } from "../../kubernetes/resources.ts";
import type { Condition, KubeObject } from "../../kubernetes/types.ts";

const tailnetIsFixed = "a PeerRelay's tailnet cannot be changed; create another PeerRelay";

const elasticIp = z.object({
  allocationID: z
    .string()
    .regex(/^eipalloc-[0-9a-f]+$/)
    .describe("The Elastic IP's allocation."),
  subnetID: z
    .string()
    .regex(/^subnet-[0-9a-f]+$/)
    .describe("The public subnet that its load balancer goes in."),
});

const peerRelaySpec = z
  .object({
    replicas: replicaCount(
      "How many relays run, each behind a load balancer. Adding replicas restarts all of them.",
      1,
    ),
    hostnamePrefix: hostnamePrefix.describe(
      "Devices are named <prefix>-0, <prefix>-1 and so on. The PeerRelay's name by default.",
    ),
    tags,
    proxyClass: z
      .string()
      .describe(
        "The ProxyClass for its Pods, of which only spec.statefulSet applies. The operator's default class does not.",
      ),
    service: z
      .object({
        annotations: stringMap
          .describe(
            "Annotations for each Service. Those that make the load balancer public cannot be changed.",
          )
          .optional(),
      })
      .describe("The LoadBalancer Service of each replica."),
    aws: z
      .object({
        elasticIPs: z.array(elasticIp).min(1).meta({
          description: "One for each replica, in order.",
          "x-kubernetes-list-type": "atomic",
        }),
      })
      .describe("Fixed addresses for load balancers on AWS."),
    tailnet: fixedTailnet(tailnetIsFixed),
  })
  .partial();

const relayEndpoint = z.object({
  replica: z.int().meta({ format: "int32", description: "The replica's number, from 0." }),
  address: z.string().describe("An address of its load balancer."),
  port: z.int().meta({ format: "int32", description: "The UDP port." }),
});

export const peerRelaySchema = objectSchema(
  "Devices with public addresses that relay traffic between peers that cannot connect directly.",
  peerRelaySpec.meta({
    description: "How to run the relays.",
    "x-kubernetes-validations": [
      {
        rule: "!has(self.aws) || size(self.aws.elasticIPs) >= self.replicas",
        message:
          "each replica needs an Elastic IP of its own; add to spec.aws.elasticIPs or lower spec.replicas",
      },
      keepsTailnet(tailnetIsFixed),
    ],
  }),
  {
    conditions: conditions.describe("PeerRelayReady says whether every replica runs and has an address."),
    endpoints: z.array(relayEndpoint).meta({
      description: "Where peers reach the replicas.",
      "x-kubernetes-list-type": "map",
      "x-kubernetes-list-map-keys": ["replica", "address"],
    }),
  },
);

export type RelayEndpoint = z.infer<typeof relayEndpoint>;

export interface PeerRelay extends KubeObject {
  spec: z.infer<typeof peerRelaySpec>;
  status?: { conditions?: Condition[]; endpoints?: RelayEndpoint[] };
}

export const peerRelays = optionalResource<PeerRelay>(tailscaleApiVersion, "PeerRelay", "peerrelays");
