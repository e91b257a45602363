export { type BrakeRow, type BrakeState, brakeRow, brakeState } from "./brake.ts";
export { type Change, instant, type ListedKind, listedKind, objectName, objectReference } from "./common.ts";
export type { ConnectorRow } from "./connector.ts";
export type { DeviceSetRow } from "./device-set.ts";
export { type DnsConfigRow, type DnsRecordRow, dnsConfigRow, dnsRecord } from "./dns.ts";
export type { PeerRelayRow } from "./peer-relay.ts";
export { type PolicyDetail, type PolicyRow, policyDetail, policyRow } from "./policy.ts";
export type { RecorderRow } from "./recorder.ts";
export * from "./rows.ts";
