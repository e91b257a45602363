export type { Connector } from "./connector.ts";
export { type DnsConfig, dnsConfigs } from "./dns-config.ts";
export { type ProxyClass, proxyClasses } from "./proxy-class.ts";
export { type ProxyGroup, proxyGroups } from "./proxy-group.ts";
export { type ProxyGroupPolicy, proxyGroupPolicies } from "./proxy-group-policy.ts";
export type { Recorder } from "./recorder.ts";
export { loginUrlOf, type Tailnet, tailnets } from "./tailnet.ts";
