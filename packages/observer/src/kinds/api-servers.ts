import { awaitedBy, type Finding, type GroupDiagnosis, hopsOf } from "@taildeck/reconcile/health";
import { assessApiServer, servedNamesOf } from "@taildeck/reconcile/kinds/proxy-group";
import { modeOf } from "@taildeck/reconcile/proxy";
import { type Progress, progress, type Snapshot } from "../sources/snapshot.ts";
import type { ApiServerView } from "../views/rows.ts";
import type { PollNeeds } from "./keep-polled.ts";

export interface ApiServerEntry extends PollNeeds {
  view: ApiServerView;
  verdict: Finding;
  progress: Progress;
}

export function apiServerEntryOf(
  diagnosis: GroupDiagnosis,
  before: ApiServerEntry | undefined,
  snapshot: Snapshot,
): ApiServerEntry {
  const { caches, view, operator, clock } = snapshot;
  const { group, proxy, tailnet } = diagnosis;
  const milestones = proxy?.replicas.map(({ config, state }) => [
    config?.apiServer?.serviceName,
    config?.advertiseServices,
    state?.profile?.advertised,
  ]);
  const { uid, generation } = group.metadata;
  const stage = progress(before?.progress, [uid, generation, milestones], snapshot);
  const assessment = assessApiServer(
    {
      diagnosis,
      tags: group.spec.tags?.length ? group.spec.tags : operator.settings?.proxyTags,
      operatorId: operator.id,
      certificateOf: (name) => caches.secrets.get(view.keyOf(name))?.certificate,
      changedAt: stage.changedAt,
    },
    clock,
  );
  const { name, verdict, serving, dnsName, addresses = [], certificate, warnings = [] } = assessment;
  const path = hopsOf(assessment);
  return {
    verdict,
    progress: stage,
    path,
    tailnets: [tailnet.name],
    awaits: awaitedBy(assessment),
    published: servedNamesOf(diagnosis).includes(name) ? { tailnet: tailnet.name, name } : undefined,
    view: {
      mode: modeOf(group),
      tailscaleService: name,
      url: dnsName ? `https://${dnsName}` : null,
      addresses,
      // Nothing that comes from stale caches may be shown as working.
      serving: snapshot.unreadable ? null : serving,
      path: snapshot.unreadable ? [] : path,
      certificate: certificate ?? null,
      warnings,
    },
  };
}
