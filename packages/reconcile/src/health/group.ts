import type { ProxyGroup } from "../crds/proxy-group.ts";
import type { Route } from "../proxy/formats/ingress-routes.ts";
import type { Site } from "../proxy/formats/serve-config.ts";
import type { TailnetEvidence } from "./evidence.ts";
import type { Finding } from "./finding.ts";
import type { ProxyDiagnosis, ReplicaSummary } from "./proxy.ts";

export interface GroupEvidence {
  group: ProxyGroup;
  tailnet: TailnetEvidence;
  proxy?: ProxyDiagnosis;
  /** When its spec last changed; 0 if before anyone watched. */
  changedAt: number;
}

export interface GroupDiagnosis extends GroupEvidence {
  /** Why the group's latest spec is not in force, if it is not. */
  blocker?: Finding;
  replicas: ReplicaSummary;
  verdict: Finding;
}

/** A group's route for a Service, or site for an Ingress. After an edit it may have another name or group than the spec. */
export interface Placement {
  group: GroupDiagnosis;
  name: string;
  route?: Route;
  site?: Site;
}
