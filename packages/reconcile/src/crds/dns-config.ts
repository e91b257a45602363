import { z } from "zod";
import { resource } from "../kubernetes/resources.ts";
import { conditions, type ObjectOf, objectSchema, stringMap, tailscaleApiVersion } from "./fields.ts";
import { affinity, tolerations } from "./placement.ts";

const nameserver = z
  .object({
    image: z
      .object({
        repo: z.string().describe("The repository. By default docker.io/tailscale/k8s-nameserver."),
        tag: z.string().describe("The tag. By default stable."),
      })
      .partial()
      .describe("The nameserver's image."),
    service: z
      .object({
        clusterIP: z
          .string()
          .describe("A fixed address. To change it later, edit it and delete the Service named nameserver."),
      })
      .partial()
      .describe("The nameserver's Service."),
    pod: z
      .object({
        tolerations,
        affinity,
        nodeSelector: stringMap.describe("Labels that a Pod's node must have."),
      })
      .partial()
      .describe("Where the nameserver's Pods run."),
    replicas: z.int().min(0).meta({ format: "int32", description: "How many Pods to run. By default 1." }),
  })
  .partial();

const dnsConfigSpec = z.object({
  nameserver: nameserver.describe("The nameserver that answers for ts.net. Use {} for the defaults."),
});

export const dnsConfigSchema = objectSchema(
  "A nameserver through which Pods resolve the MagicDNS names of egress targets and Ingresses. A cluster has one at most.",
  dnsConfigSpec.describe("How to run the nameserver."),
  {
    conditions: conditions.describe("NameserverReady says whether the nameserver has been set up."),
    nameserver: z
      .object({ ip: z.string().describe("Forward the zone ts.net to this address.").optional() })
      .describe("Where the nameserver answers."),
  },
);

export type DnsConfig = ObjectOf<typeof dnsConfigSchema>;

export const dnsConfigs = resource<DnsConfig>(tailscaleApiVersion, "DNSConfig", "dnsconfigs");
