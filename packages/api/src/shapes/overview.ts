import { observedKinds } from "@taildeck/observer";
import {
  dnsConfigRow,
  listedKind,
  noTailnetName,
  notice,
  operatorView,
  policyRow,
  proxyGroupRow,
  serviceRow,
  statusCounts,
  tailnetRow,
  versionState,
} from "@taildeck/observer/views";
import { healthStatus } from "@taildeck/reconcile/browser";
import { z } from "zod";
import { type DeviceSetKind, type FieldName, fieldPerDeviceSet, type RowOf } from "./device-sets.ts";
import { hidden } from "./hidden.ts";

export const withoutTailnet = statusCounts.describe(
  `The Services that are on no tailnet, since their ProxyGroup does not exist. The filter tailnet=${noTailnetName} lists them.`,
);

export const tailnetDetail = tailnetRow.extend({
  hidden,
  loginUrl: z.string().nullable(),
  proxyGroups: z.array(z.string()),
  polling: z.object({ intervalSeconds: z.number(), requestsPerMinute: z.int() }),
});

const brokenDeviceSets = fieldPerDeviceSet("broken", ({ name }) =>
  z.array(observedKinds[name].deviceSetRow),
) as {
  [Kind in DeviceSetKind as FieldName<"broken", Kind>]: z.ZodArray<z.ZodType<RowOf<Kind>>>;
};

export const overview = z.object({
  tailnet: z.string().nullable().describe("The tailnet that the filter picked."),
  counts: statusCounts,
  broken: z.array(serviceRow).describe("Down, then Degraded, then Unknown; at most 50."),
  causes: z
    .array(z.object({ status: healthStatus, reason: z.string(), count: z.int() }))
    .describe("Every reason why a Service is not Healthy, worst first."),
  brokenGroups: z.array(proxyGroupRow),
  brokenDnsConfigs: z.array(dnsConfigRow),
  ...brokenDeviceSets,
  brokenPolicies: z.array(policyRow),
  moreBroken: z
    .record(listedKind.exclude(["Ingress", "Proxy", "ProxyClass", "DNSConfig", "Tailnet"]), z.int())
    .describe("How many each list of the broken leaves out. Ingresses count as Services."),
  tailnets: z.array(tailnetRow),
  withoutTailnet,
  proxies: z.object({ total: z.int(), drifted: z.int(), rollingOut: z.int() }),
  deprecatedUses: z.int(),
  operator: operatorView,
  notices: z.array(notice),
  hidden,
});
export type Overview = z.infer<typeof overview>;

const tally = z.array(z.object({ value: z.string().nullable(), count: z.int() }));

export const versions = z.object({
  operator: operatorView,
  summary: z.string().describe("Drift and the upgrade's progress, as a sentence."),
  proxies: z.record(versionState, z.int()),
  pods: z.object({ upToDate: z.int(), desired: z.int() }),
  operatorVersions: tally.describe("Proxies for each annotation value."),
  images: tally.describe("Pods for each image."),
  capabilityVersions: tally.describe("Pods for each capability version."),
  hidden,
});
export type Versions = z.infer<typeof versions>;
