import { mapValues, pickBy } from "es-toolkit";
import type { IngressEntries, Routes } from "../../proxy/formats/ingress-routes.ts";
import { readSite, type Sites, siteFor } from "../../proxy/formats/serve-config.ts";
import { survivingHandlers } from "../handlers.ts";
import type { TailscaleServiceView } from "./view.ts";

/** A paused group's entries, less whatever leads to a deleted Service, whose address may be given to anyone. Edits by hand stay. */
export function withoutDeletedBackends(
  { routes, sites }: IngressEntries,
  tailnet: string,
  view: TailscaleServiceView,
): IngressEntries {
  const ownerOf = (name: string) => view.claim(tailnet, name)?.holder;
  const ownerExists = (name: string, find: (key: string) => unknown) => {
    const holder = ownerOf(name);
    return holder === undefined || find(holder) !== undefined;
  };
  const kept = pickBy(sites, (_, name) => ownerExists(name, (key) => view.ingress(key))) as Sites;
  return {
    routes: pickBy(routes, (_, name) => ownerExists(name, (key) => view.service(key))) as Routes,
    sites: mapValues(kept, (site, name) => {
      const ingress = view.ingress(ownerOf(name) ?? "");
      const { domain, handlers, plainHttp } = readSite(site);
      const surviving = ingress ? survivingHandlers(ingress, handlers, view) : handlers;
      return Object.keys(surviving).length < Object.keys(handlers).length
        ? siteFor(domain, surviving, plainHttp)
        : site;
    }),
  };
}
