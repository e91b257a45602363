import { health } from "@taildeck/reconcile/browser";
import { z } from "zod";

export const dnsConfigRow = z.object({
  name: z.string(),
  health,
  nameserver: z
    .object({
      ip: z.string().nullable().describe("Where the cluster's DNS has to forward ts.net."),
      image: z.string(),
      replicas: z.object({ ready: z.int(), desired: z.int() }),
    })
    .nullable()
    .describe("Null for a DNSConfig that is not the one in force."),
});
export type DnsConfigRow = z.infer<typeof dnsConfigRow>;

export const dnsRecord = z.object({ name: z.string(), addresses: z.array(z.string()) });
export type DnsRecordRow = z.infer<typeof dnsRecord>;
