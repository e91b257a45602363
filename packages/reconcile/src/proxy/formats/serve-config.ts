// The JSON that tells a proxy which HTTP paths lead where.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the proxy fills in these placeholders
import { mapValues } from "es-toolkit";
import { z } from "zod";
import { parseJson } from "../../common/json.ts";
import { perObject } from "../../common/memoize.ts";
import { textOf } from "../../kubernetes/objects.ts";
import type { ConfigMap } from "../../kubernetes/types.ts";

export const groupSitesKey = "serve-config.json";
/** The proxy replaces this placeholder with its own MagicDNS name. */
export const ownDomain = "${TS_CERT_DOMAIN}";
const redirect = { Redirect: "301:https://${HOST}${REQUEST_URI}" };

const handlers = z.record(
  z.string(),
  z.object({ Proxy: z.string().optional(), Redirect: z.string().optional() }),
);
const site = z.object({
  TCP: z
    .record(z.string(), z.object({ HTTPS: z.boolean().optional(), HTTP: z.boolean().optional() }))
    .optional(),
  Web: z.record(z.string(), z.object({ Handlers: handlers.nullish() })).optional(),
});

/** A site's handlers, by path. */
export type Handlers = z.infer<typeof handlers>;
/** What is served under one name. */
export type Site = z.infer<typeof site>;
/** A group's sites, by the Tailscale Service's name. */
export type Sites = Record<string, Site>;
export type PlainHttp = "serve" | "redirect" | undefined;

export function siteFor(domain: string, paths: Handlers, plainHttp: PlainHttp): Site {
  const plain = plainHttp === "serve" ? paths : mapValues(paths, () => redirect);
  return {
    TCP: { 443: { HTTPS: true }, ...(plainHttp && { 80: { HTTP: true } }) },
    Web: {
      [`${domain}:443`]: { Handlers: paths },
      ...(plainHttp && { [`${domain}:80`]: { Handlers: plain } }),
    },
  };
}

export interface SiteContent {
  domain: string;
  handlers: Handlers;
  plainHttp: PlainHttp;
}

/** The inverse of `siteFor`. */
export function readSite({ Web = {} }: Site): SiteContent {
  const domain = Object.keys(Web)[0]?.replace(/:\d+$/, "") ?? "";
  const plain = Web[`${domain}:80`];
  const redirects = Object.values(plain?.Handlers ?? {}).some(({ Redirect }) => Redirect);
  return {
    domain,
    handlers: Web[`${domain}:443`]?.Handlers ?? {},
    plainHttp: plain && (redirects ? "redirect" : "serve"),
  };
}

/** A proxy reloads on any change of bytes, so maps are in Go's order. JavaScript alone would put port 80 before 443. */
function encode(config: object): string {
  const sorted = (map: object) => new Proxy(map, { ownKeys: () => Object.keys(map).sort() });
  return JSON.stringify(config, (key, value) =>
    key === "TCP" || key === "Services" ? sorted(value) : value,
  );
}

export function encodeStandaloneSite(own: Site, { funnel }: { funnel: boolean }): string {
  return encode({ ...own, ...(funnel && { AllowFunnel: mapValues(own.Web ?? {}, () => true) }) });
}

const standaloneSite = site.extend({ AllowFunnel: z.unknown().optional() });

export function parseStandaloneSite(
  text: string | undefined,
): (ReturnType<typeof readSite> & { funnel: boolean }) | undefined {
  const parsed = parseJson(text, standaloneSite);
  return parsed && { ...readSite(parsed), funnel: parsed.AllowFunnel !== undefined };
}

export function encodeSites(sites: Sites): string {
  return encode(Object.keys(sites).length ? { Services: sites } : {});
}

const groupFile = z.object({ Services: z.record(z.string(), site).optional() });

/** The sites in an ingress group's ConfigMap. */
export const sitesOf = perObject(
  (configMap: ConfigMap): Sites =>
    parseJson(textOf(configMap.binaryData, groupSitesKey), groupFile)?.Services ?? {},
);
