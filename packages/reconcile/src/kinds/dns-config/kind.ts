import type { Kind } from "../../common/kind.ts";
import { ageColumn, textColumn } from "../../common/kind.ts";
import type { DnsConfig } from "../../crds/dns-config.ts";
import { dnsConfigSchema, dnsConfigs } from "../../crds/dns-config.ts";

export const dnsConfigKind: Kind<DnsConfig, "DNSConfig", "dnsConfigs"> = {
  name: "DNSConfig",
  listName: "dnsConfigs",
  resource: dnsConfigs,
  isNamespaced: false,
  pageOf: () => "/dns",
  crd: {
    schema: dnsConfigSchema,
    shortNames: ["dc"],
    columns: [textColumn("NameserverIP", ".status.nameserver.ip"), ageColumn],
  },
};
