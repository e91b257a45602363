import { ownersOf, type TailscaleService } from "@taildeck/reconcile/common";
import { compact, intersection, isPlainObject, uniq } from "es-toolkit";

/** The official operator's ID, which Taildeck needs in order to own the same Tailscale Services, and where it was found. */
export type RecoveredId =
  | { source: "flag" | "state-secret" | "owner-annotations"; id: string }
  /** No Tailscale Service is this cluster's, so any new ID will do. */
  | { source: "unneeded"; id?: undefined }
  | { source: "undecided"; id?: undefined; cause: string; candidates: string[] };

interface TailnetOwnership {
  name: string;
  /** The names of the Tailscale Services that this cluster serves there. */
  served: string[];
  /** All of its Tailscale Services, or why they are not known. */
  services: TailscaleService[] | { unreadable: string };
}

/** Other clusters write to the annotation too, so an ID in it may be malformed. */
const idsOf = (service: TailscaleService): string[] =>
  compact((ownersOf(service) ?? []).map(({ operatorID }) => operatorID)).filter((id) =>
    /^[\w.-]{1,63}$/.test(id),
  );

/** Infers the ID from the owners of Tailscale Services when the state Secret is gone. `groupUids` are those of this cluster's ProxyGroups. */
export function recoverFromOwners(tailnets: TailnetOwnership[], groupUids: string[]): RecoveredId {
  const known = tailnets.flatMap(({ served, services }) =>
    Array.isArray(services)
      ? services.map((service) => ({ service, isServed: served.includes(service.name) }))
      : [],
  );
  const namesOurGroup = ({ resource }: { resource?: unknown }) =>
    isPlainObject(resource) && groupUids.includes(resource.uid);
  const exact = known.flatMap(({ service }) => ownersOf(service)?.filter(namesOurGroup) ?? [])[0]?.operatorID;
  if (exact) return { source: "owner-annotations", id: exact };
  if (tailnets.every(({ served }) => served.length === 0)) return { source: "unneeded" };

  const ownerSets = known
    .filter(({ isServed }) => isServed)
    .map(({ service }) => idsOf(service))
    .filter((ids) => ids.length > 0);
  const common = uniq(ownerSets.reduce((left, ids) => intersection(left, ids), ownerSets[0] ?? []));
  const [id, ...others] = common;
  if (id && others.length === 0) return { source: "owner-annotations", id };

  const undecided = (cause: string, candidates = common): RecoveredId => ({
    source: "undecided",
    cause,
    candidates: candidates.toSorted(),
  });
  for (const { name, served, services } of tailnets) {
    if (served.length > 0 && "unreadable" in services)
      return undecided(`the tailnet ${name} could not be read (${services.unreadable})`);
  }
  if (id) return undecided("each of this cluster's Tailscale Services has the same several owners");
  return undecided("no one ID owns all of this cluster's Tailscale Services", uniq(ownerSets.flat()));
}
