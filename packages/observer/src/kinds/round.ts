import type { Snapshot } from "../sources/snapshot.ts";
import type { GroupEntry } from "./groups.ts";
import type { ProxyEntry } from "./proxies.ts";
import type { ServiceEntry } from "./services.ts";

/** A snapshot, with the diagnoses that others build on. */
export interface Round extends Snapshot {
  /** The key is the name of the StatefulSet. */
  proxies: ReadonlyMap<string, ProxyEntry>;
  groups: ReadonlyMap<string, GroupEntry>;
  /** The names of the proxies and ProxyGroups whose diagnosis threw. Nothing that builds on one can be trusted. */
  undiagnosed: ReadonlySet<string>;
  /** The key is an `entryKey`. An egress Service may lead to one of these. */
  services: ReadonlyMap<string, ServiceEntry>;
}
