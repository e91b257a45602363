import { z } from "zod";
import { Annotation } from "../common/names.ts";
import { annotationOf } from "../kubernetes/objects.ts";
import type { KubeObject, Service } from "../kubernetes/types.ts";
import { tagsOf } from "../proxy/spec.ts";
import { hostnameOf } from "./service-intent.ts";

export const ipAddress = z.union([z.ipv4(), z.ipv6()]);
const magicDnsName = /^[a-zA-Z0-9-]{1,63}\.[a-zA-Z0-9-]{1,63}\.ts\.net\.?$/;
/** Tags are limited, because the ledger records them for each Tailscale Service. */
const maxTagsLength = 1024;
const quote = JSON.stringify;

export function hostnameProblem(hostname: string): string | undefined {
  const malformed = (why: string) => `${quote(hostname)} is not a valid DNS label: ${why}`;
  if (hostname === "") return "empty DNS label";
  if (Buffer.byteLength(hostname) > 63) return `${quote(hostname)} is too long, max length is 63 bytes`;
  if (!/^[a-zA-Z0-9]/.test(hostname)) return malformed("must start with a letter or number");
  if (!/[a-zA-Z0-9]$/.test(hostname)) return malformed("must end with a letter or number");
  const stray = hostname.match(/[^a-zA-Z0-9-]/u)?.[0];
  return stray && malformed(`contains invalid character '${quote(stray).slice(1, -1)}'`);
}

export function tagProblem(tag: string): string | undefined {
  if (!tag.startsWith("tag:")) return "tags must start with 'tag:'";
  if (tag === "tag:") return "tag names must not be empty";
  if (!/^tag:[a-zA-Z]/.test(tag)) return "tag names must start with a letter, after 'tag:'";
  if (!/^tag:[a-zA-Z0-9-]+$/.test(tag)) return "tag names can only contain numbers, letters, or dashes";
  return undefined;
}

function* targetViolations(service: Service): Generator<string> {
  const fqdn = annotationOf(service, Annotation.tailnetFqdn);
  const hasIp = Boolean(annotationOf(service, Annotation.tailnetIp));
  if (hasIp && fqdn)
    yield `only one of annotations ${Annotation.tailnetIp} and ${Annotation.tailnetFqdn} can be set`;
  if (fqdn && !magicDnsName.test(fqdn)) {
    yield `invalid value of annotation ${Annotation.tailnetFqdn}: ${quote(fqdn)} does not appear to be a valid MagicDNS name`;
  }
  const ipKey = hasIp ? Annotation.tailnetIp : Annotation.deprecatedTailnetIp;
  const ip = annotationOf(service, ipKey);
  if (ip && !ipAddress.safeParse(ip).success) {
    yield `invalid value of annotation ${ipKey}: ${quote(ip)} could not be parsed as a valid IP Address, error: expected one IPv4 or IPv6 address, such as 100.64.0.1`;
  }
}

/** Everything wrong with a Service's own spec and annotations, in the official operator's words and order. */
export function serviceViolations(service: Service, { needsHostname = true } = {}): string[] {
  const violations = service.spec.clusterIP === "None" ? ["headless Services are not supported."] : [];
  violations.push(...targetViolations(service));

  const hostname = hostnameOf(service);
  const why = hostnameProblem(hostname);
  const isDerived = annotationOf(service, Annotation.hostname) === undefined;
  if (why && (needsHostname || !isDerived)) {
    violations.push(
      isDerived
        ? `invalid Tailscale hostname ${quote(hostname)}, use "${Annotation.hostname}" annotation to override: ${why}`
        : `invalid Tailscale hostname specified ${quote(hostname)}: ${why}`,
    );
  }
  return [...violations, ...tagViolations(service)];
}

export function tagViolations(object: KubeObject): string[] {
  const { length } = annotationOf(object, Annotation.tags) ?? "";
  if (length > maxTagsLength)
    return [`annotation ${Annotation.tags} has ${length} characters, and the limit is ${maxTagsLength}`];
  return tagsOf(object, { proxyTags: [] }).flatMap((tag) => {
    const problem = tagProblem(tag);
    return problem ? [`invalid tag ${quote(tag)}: ${problem}`] : [];
  });
}
