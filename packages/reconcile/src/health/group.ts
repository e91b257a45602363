import type { ProxyGroup } from "../crds/proxy-group.ts";
import type { Route } from "../proxy/formats/ingress-routes.ts";
import type { Site } from "../proxy/formats/serve-config.ts";
import type { TailnetEvidence } from "./evidence.ts";
import type { Finding } from "./finding.ts";
import type { ProxyDiagnosis, ReplicaSummary } from "./proxy.ts";

export interface GroupDiagnosis {
  group: ProxyGroup;
  tailnet: TailnetEvidence;
  proxy?: ProxyDiagnosis;
  /** Why the operator has not applied the group's latest spec, if it has not. */
  blocker?: Finding;
  replicas: ReplicaSummary;
  verdict: Finding;
}

/** A placement is a group's route for a Service, or its site for an Ingress. After an edit it may have another name or group than the spec. */
export interface Placement {
  group: GroupDiagnosis;
  name: string;
  route?: Route;
  site?: Site;
}
