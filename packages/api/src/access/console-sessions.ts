import { resource } from "@taildeck/reconcile/kubernetes/resources";

/** No API server serves this resource. It exists so that a role can grant rights over other people's sessions. */
export const consoleSessions = resource("console.taildeck/v1", "Session", "sessions");
