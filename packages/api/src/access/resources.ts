// The resources that RBAC is asked about.

import { type KindName, kinds } from "@taildeck/reconcile/kinds";
import { type Resource, resource } from "@taildeck/reconcile/kubernetes";
import { keyBy } from "es-toolkit";

const kindsByName = keyBy(kinds, ({ name }) => name);

export const isKindName = (kind: string): kind is KindName => Object.hasOwn(kindsByName, kind);

export const resourceOf = (kind: KindName): Resource<unknown> => kindsByName[kind].resource;

/** No API server serves this resource. It exists so that a role can grant rights over other people's sessions. */
export const consoleSessions = resource("console.taildeck/v1", "Session", "sessions");
