export { diagnoseDnsConfig } from "./health.ts";
export { dnsConfigKind } from "./kind.ts";
export * as nameserver from "./nameserver.ts";
export * from "./nameserver.ts";
export { type DnsRecord, isRecordSource, type RecordSource, recordsFile, recordsOf } from "./records.ts";
export * as status from "./status.ts";
