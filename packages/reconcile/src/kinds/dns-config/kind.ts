import { ageColumn, type Kind, textColumn } from "../../common/kind.ts";
import { type DnsConfig, dnsConfigSchema, dnsConfigs } from "../../crds/dns-config.ts";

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
