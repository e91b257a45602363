// A kube-apiserver group's Tailscale Service and certificate. The group's own pass calls these, so its configs have one writer.

import { isKubeError, messageOf } from "@taildeck/kube/errors";
import { ConditionType, Finalizer, serviceRecreatedReason } from "@taildeck/reconcile/common/names";
import type { ReportedCondition } from "@taildeck/reconcile/common/report";
import { refusalOf } from "@taildeck/reconcile/common/tailscale-service";
import type { ProxyGroup } from "@taildeck/reconcile/crds/proxy-group";
import { certificateObjects } from "@taildeck/reconcile/exposure/certificate";
import { domainOf } from "@taildeck/reconcile/exposure/tailscale-service/claims";
import {
  cannotPublish,
  describeRecreation,
  describeRefusal,
} from "@taildeck/reconcile/exposure/tailscale-service/status";
import {
  adoptableNames,
  groupHolder,
  liveClaimsOf,
  newClaim,
  planServing,
  staleClaimsOf,
} from "@taildeck/reconcile/kinds/proxy-group/api-server/serving";
import {
  invalidName,
  nameOfMachine,
  takenName,
  validName,
} from "@taildeck/reconcile/kinds/proxy-group/api-server/status";
import { configSecret } from "@taildeck/reconcile/kinds/proxy-group/children";
import { conditionOf, type Verdict } from "@taildeck/reconcile/kubernetes/conditions";
import { hasFinalizer } from "@taildeck/reconcile/kubernetes/objects";
import { authKeyOf } from "@taildeck/reconcile/proxy/config";
import { apiServerPorts, asOwner } from "@taildeck/reconcile/proxy/group/api-server";
import { accountsOf, dnsSuffixOf } from "@taildeck/reconcile/proxy/group/replicas";
import { groupParent } from "@taildeck/reconcile/proxy/parent";
import { isRunning } from "@taildeck/reconcile/proxy/replica";
import { tagsInSpec, tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { isTailscaleError } from "@taildeck/tailscale/errors";
import type { Context } from "../../context.ts";
import type { Pass } from "../../runtime/pass.ts";
import type { Writer } from "../../runtime/writer.ts";
import { joinService, leaveService } from "../../tailnets/ownership.ts";
import { releaseClaims, removeCertificate } from "../tailscale-service/release.ts";

export async function adoptNames(groups: ProxyGroup[], { ledger, view }: Context): Promise<void> {
  for (const group of groups) for (const claim of adoptableNames(group, view)) await ledger.adopt(claim);
}

function certificateOf(group: ProxyGroup, domain: string, { cluster, view }: Context) {
  return certificateObjects({
    parent: groupParent(group.metadata.name),
    domain,
    namespace: cluster.namespace,
    group: group.metadata.name,
    accounts: accountsOf(group, cluster.replicasOf(group)),
    isNew: view.certificate(domain) === undefined,
  });
}

/** Claims and publishes the name that the spec asks for. Returns nothing while it cannot tell whether the name may be had. */
async function publish(pass: Pass<ProxyGroup>, context: Context): Promise<ReportedCondition | undefined> {
  const { cluster, ledger, tailnets, settings, operatorId } = context;
  const group = pass.object;
  const wanted = newClaim(group);
  const { tailnet, name } = wanted;
  const link = await tailnets.usable(tailnet);
  const held = ledger.claim(tailnet, name);
  if (typeof link === "string" || held?.releasing) return undefined;
  // That of a vanished group of the same name is about to be released.
  if (held?.kind === wanted.kind && held.holder === wanted.holder && held.uid !== wanted.uid)
    return undefined;
  if (held && held.uid !== wanted.uid)
    return takenName(group, `${held.kind} ${held.holder} of this cluster has that name`);
  const replicas = cluster.replicasOf(group);
  const suffix = dnsSuffixOf(replicas);
  if (!suffix || !(held || replicas.some(isRunning))) return undefined;

  await link.polled;
  if (!held && link.servicesRefusal) return invalidName(group, describeRefusal(name, link.servicesRefusal));
  const known = link.knownService(name);
  const refusal = !held && known && refusalOf(known, operatorId, wanted.uid);
  if (refusal) return takenName(group, refusal);
  await pass.holdWith(Finalizer.apiServer);
  const claim = held ?? (await ledger.record(wanted, undefined));
  const wishes = { tags: tagsInSpec(group, settings), ports: apiServerPorts };
  const outcome = await joinService(
    link,
    { name, ...wishes, operatorId, resource: asOwner(group), previous: claim },
    pass.signal,
  );
  if (outcome.is === "machine") {
    // The claim stays, or each retry would write it and forget it again.
    pass.retry = true;
    return nameOfMachine(group);
  }
  if (outcome.is === "taken") {
    // A name that is being served stays so, since it may be the only way into the cluster.
    if (!claim.domain) await ledger.forget(claim);
    return takenName(group, outcome.cause);
  }
  if (outcome.is === "refused") {
    pass.retry = true;
    return invalidName(group, describeRefusal(name, outcome.cause));
  }
  if (outcome.wasDeleted) await pass.warn(serviceRecreatedReason, describeRecreation(outcome.service));

  const domain = domainOf(claim, suffix);
  // Throws for another's Secret, which would be deleted with the claim once that has the domain.
  pass.currentOf(cluster.secrets, certificateOf(group, domain, context).secret);
  if (claim.domain && claim.domain !== domain) await removeCertificate(claim.domain, context, pass);
  await ledger.record({ ...claim, ...wishes, addresses: outcome.service.addrs, domain }, claim);
  return validName(group);
}

/** Brings the certificates' objects, and the configs that exist, up to date with the claims. */
async function serve(pass: Pass<ProxyGroup>, context: Context): Promise<void> {
  const { cluster, view } = context;
  const group = pass.object;
  for (const { domain } of liveClaimsOf(group, view)) {
    if (!domain) continue;
    const { role, binding } = certificateOf(group, domain, context);
    await pass.ensure(cluster.roles, role);
    await pass.ensure(cluster.roleBindings, binding);
    // Last, because replicas are given the name once this exists. Planned anew, so as not to blank one that came meanwhile.
    await pass.ensure(cluster.secrets, certificateOf(group, domain, context).secret);
  }
  const serving = planServing(group, view);
  for (const { ordinal, config, secrets } of cluster.replicasOf(group)) {
    if (!config?.apiServer) continue;
    const { serviceName, advertiseServices } = serving.get(ordinal) ?? {};
    const next = { ...config, advertiseServices, apiServer: { ...config.apiServer, serviceName } };
    const authKey = authKeyOf(secrets.config);
    await pass.ensure(cluster.secrets, configSecret(group, cluster.namespace, ordinal, next, authKey));
  }
}

/**
 * Returns the verdict on the name. It needs no class, and trouble in the tailnet is reported rather than thrown,
 * so that neither the name nor the replicas hold the other up.
 */
export async function syncName(pass: Pass<ProxyGroup>, context: Context): Promise<Verdict | undefined> {
  pass.report({ clear: [ConditionType.haServicePublished] });
  const reportFailure = (error: unknown): undefined => {
    if (isKubeError(error, 409) || pass.signal.aborted) throw error;
    pass.retry = true;
    const reason = isTailscaleError(error) ? "ControlUnavailable" : "ProxyGroupCreationFailed";
    pass.report({ conditions: [cannotPublish(reason, messageOf(error))] });
  };
  await adoptNames([pass.object], context);
  const verdict = await publish(pass, context).catch(reportFailure);
  if (verdict) pass.report({ conditions: [verdict] });
  // In this order, so that no replica advertises a name that is gone.
  await serve(pass, context)
    .then(() => releaseClaims(staleClaimsOf(pass.object, context.view), context, pass))
    .catch(reportFailure);
  return verdict ?? conditionOf(pass.object, ConditionType.apiServerValid);
}

/** For a group whose Pods are gone, or going with it. */
export function releaseNames(group: string, context: Context, writer: Writer): Promise<boolean> {
  return releaseClaims(context.ledger.claimsHeldBy(groupHolder(group)), context, writer);
}

export async function tearDownName(pass: Pass<ProxyGroup>, context: Context): Promise<void> {
  const { tailnets, ledger, operatorId } = context;
  const group = pass.object;
  if (!hasFinalizer(group, Finalizer.apiServer)) return;
  const { name, uid } = newClaim(group);
  const link = tailnets.forCleanup(tailnetOf(group));
  // The official operator may have made it without telling a replica yet, which leaves nothing to adopt.
  if (link && ledger.claimsHeldBy(groupHolder(group.metadata.name)).length === 0)
    await leaveService(link, name, operatorId, pass.signal, { uid, exists: true });
  if (await releaseNames(group.metadata.name, context, pass)) pass.release(Finalizer.apiServer);
}
