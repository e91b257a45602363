// A kube-apiserver group's Tailscale Service and certificate. The group's own pass calls these, so its configs have one writer.

import { messageOf } from "@taildeck/kube";
import {
  ConditionType,
  Finalizer,
  ownershipConflictOf,
  type ReportedCondition,
  serviceRecreatedReason,
} from "@taildeck/reconcile/common";
import type { ProxyGroup } from "@taildeck/reconcile/crds";
import {
  type Claim,
  cannotPublish,
  certificateObjects,
  claimOwnerKey,
  describeRecreation,
  domainOf,
} from "@taildeck/reconcile/exposure";
import {
  adoptableNames,
  apiServerReport,
  apiServerValid,
  asClaimOwner,
  awaitedName,
  configSecret,
  liveClaimsOf,
  nameOfMachine,
  newClaim,
  planServing,
  refusedName,
  staleClaimsOf,
  takenName,
  validName,
} from "@taildeck/reconcile/kinds/proxy-group";
import { conditionOf, hasFinalizer, isDeleting } from "@taildeck/reconcile/kubernetes";
import {
  accountsOf,
  apiServerName,
  apiServerPorts,
  asOwner,
  authKeyOf,
  authProxyAccount,
  dnsSuffixOf,
  groupParent,
  isApiServerGroup,
  isRunning,
  tagsInSpec,
  tailnetOf,
} from "@taildeck/reconcile/proxy";
import { isTailscaleError } from "@taildeck/tailscale";
import { compact } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import { type Enqueue, enqueueAll } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import { isStale } from "../../state/errors.ts";
import { joinService, leaveService } from "../../tailnets/ownership.ts";
import { releaseClaims, removeCertificate } from "../exposure/release.ts";
import type { GroupContents, GroupType } from "./group-type.ts";

export async function adoptNames(groups: ProxyGroup[], { ledger, view }: Context): Promise<void> {
  for (const group of groups) for (const claim of adoptableNames(group, view)) await ledger.adopt(claim);
}

function certificateOf(group: ProxyGroup, domain: string, { cluster, view }: Context) {
  return certificateObjects({
    parent: groupParent(group.metadata.name),
    domain,
    namespace: cluster.namespace,
    group: group.metadata.name,
    accounts: accountsOf(group, view.replicas(group)),
    isNew: view.certificate(domain) === undefined,
  });
}

interface Publication {
  /** This is absent while it cannot be told whether the name may be had. */
  verdict?: ReportedCondition;
  needsRetry?: boolean;
}

/** Claims and publishes the name that the spec asks for. */
async function publish(pass: Pass<ProxyGroup>, context: Context): Promise<Publication> {
  const { cluster, view, ledger, tailnets, settings, operatorId } = context;
  const group = pass.object;
  const wanted = newClaim(group);
  const { tailnet, name } = wanted;
  const connection = await tailnets.usable(tailnet);
  const current = ledger.claim(tailnet, name);
  if (typeof connection === "string" || current?.releasing) return {};
  if (current && current.uid !== wanted.uid) {
    // The claim of a deleted group of the same name is about to be released.
    if (claimOwnerKey(current) === claimOwnerKey(wanted)) return {};
    return { verdict: takenName(group, `${current.kind} ${current.holder} of this cluster has that name`) };
  }
  const replicas = view.replicas(group);
  const suffix = dnsSuffixOf(replicas);
  if (!suffix || !(current || replicas.some(isRunning))) return {};

  await connection.polled;
  if (!current && connection.servicesRefusal)
    return { verdict: refusedName(group, connection.servicesRefusal) };
  const known = connection.knownService(name);
  const refusal = !current && known && ownershipConflictOf(known, operatorId, wanted.uid);
  if (refusal) return { verdict: takenName(group, refusal) };
  await pass.addFinalizer(Finalizer.apiServer);
  const claim = current ?? (await ledger.record(wanted, undefined));
  const asked = { tags: tagsInSpec(group, settings), ports: apiServerPorts };
  const outcome = await joinService(
    connection,
    { name, ...asked, operatorId, resource: asOwner(group), previous: claim },
    pass.signal,
  );
  // The claim stays, or each retry would write it and forget it again.
  if (outcome.is === "machine") return { verdict: nameOfMachine(group), needsRetry: true };
  if (outcome.is === "taken") {
    // A name that is being served stays so, since it may be the only way into the cluster.
    if (!claim.domain) await ledger.forget(claim);
    return { verdict: takenName(group, outcome.cause) };
  }
  if (outcome.is === "refused") return { verdict: refusedName(group, outcome.cause), needsRetry: true };
  if (outcome.wasDeleted) await pass.warn(serviceRecreatedReason, describeRecreation(outcome.service));

  const domain = domainOf(claim, suffix);
  // This throws if the Secret is someone else's. Once the claim has the domain, releasing it would delete that Secret.
  pass.currentOf(cluster.secrets, certificateOf(group, domain, context).secret);
  if (claim.domain && claim.domain !== domain) await removeCertificate(claim.domain, context, pass);
  await ledger.record({ ...claim, ...asked, addresses: outcome.service.addrs, domain }, claim);
  return { verdict: validName(group) };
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
    // The Secret comes last, because replicas get the name once it exists. It is planned anew, so as not to blank a certificate that has just arrived.
    await pass.ensure(cluster.secrets, certificateOf(group, domain, context).secret);
  }
  const serving = planServing(group, view);
  for (const { ordinal, config, secrets } of view.replicas(group)) {
    if (!config?.apiServer) continue;
    const { serviceName, advertiseServices } = serving.get(ordinal) ?? {};
    const next = { ...config, advertiseServices, apiServer: { ...config.apiServer, serviceName } };
    const authKey = authKeyOf(secrets.config);
    await pass.ensure(cluster.secrets, configSecret(group, cluster.namespace, ordinal, next, authKey));
  }
}

/** A failure in the tailnet is reported rather than thrown, so that the replicas are still provisioned. */
async function syncName(pass: Pass<ProxyGroup>, context: Context): Promise<GroupContents> {
  const { view } = context;
  const group = pass.object;
  pass.report({ clear: [ConditionType.haServicePublished] });
  const reportFailure = (error: unknown): Publication => {
    if (isStale(error) || pass.signal.aborted) throw error;
    const reason = isTailscaleError(error) ? "ControlUnavailable" : "ProxyGroupCreationFailed";
    pass.report({ conditions: [cannotPublish(reason, messageOf(error))] });
    return { needsRetry: true };
  };
  const { verdict, needsRetry } = await publish(pass, context).catch(reportFailure);
  pass.report({ conditions: compact([verdict]) });
  // The configs change first, so that no replica advertises a name that is gone.
  const served = await serve(pass, context)
    .then(() => releaseClaims(staleClaimsOf(group, view), context, pass))
    .then((): Publication => ({}), reportFailure);
  return {
    needsRetry: needsRetry || served.needsRetry,
    configOf: (ordinal) => planServing(group, view).get(ordinal),
    awaited: () => awaitedName(group, verdict ?? conditionOf(group, apiServerValid), view),
  };
}

/** Releases all names of a group whose Pods are gone. */
async function tearDownName(pass: Pass<ProxyGroup>, context: Context): Promise<void> {
  const { tailnets, ledger, operatorId } = context;
  const group = pass.object;
  if (!hasFinalizer(group, Finalizer.apiServer)) return;
  const { name, uid } = newClaim(group);
  const connection = tailnets.forCleanup(tailnetOf(group));
  const claims = ledger.claimsOwnedBy(asClaimOwner(group.metadata.name));
  // The official operator may have made it without telling a replica yet, which leaves nothing to adopt.
  if (connection && claims.length === 0)
    await leaveService(connection, name, operatorId, pass.signal, { uid, exists: true });
  if (await releaseClaims(claims, context, pass)) pass.removeFinalizer(Finalizer.apiServer);
}

function watchNames(enqueue: Enqueue, { cluster, ledger, tailnets }: Context): void {
  const groupsAskingFor = cluster.proxyGroups.index((group) => [
    isApiServerGroup(group) ? apiServerName(group) : undefined,
  ]);
  const enqueueAskers = ({ tailnet, name }: Pick<Claim, "tailnet" | "name">) => {
    for (const group of groupsAskingFor(name.toLowerCase()))
      if (tailnetOf(group) === tailnet) enqueue(group.metadata.name);
  };
  const enqueueOwner = (claim: Claim | undefined) => claim?.kind === "ProxyGroup" && enqueue(claim.holder);

  // This finds the groups that were deleted while no operator ran.
  for (const { claim } of ledger.list()) enqueueOwner(claim);
  ledger.onChange(({ before, after }) => before?.claim && !after && enqueueAskers(before.claim));
  tailnets.onChange(
    (tailnet, change) => change.of === "service" && enqueueAskers({ tailnet, name: change.name }),
  );
  cluster.serviceAccounts.onChange(({ object }) => {
    if (object.metadata.name === authProxyAccount)
      enqueueAll(enqueue, cluster.proxyGroups.list().filter(isApiServerGroup));
  });
  for (const cache of [cluster.roles, cluster.roleBindings])
    cache.onChange(({ object }) => ledger.claimsOfDomain(object.metadata.name).forEach(enqueueOwner));
}

/** A kube-apiserver group serves one Tailscale Service, which it owns itself. */
export function apiServerGroups(context: Context): GroupType {
  return {
    watches: (enqueue) => watchNames(enqueue, context),
    serving: (group) => apiServerReport(group, context.view),
    tearDown: (pass) => tearDownName(pass, context),
    onDeleted: (name, writer) =>
      releaseClaims(context.ledger.claimsOwnedBy(asClaimOwner(name)), context, writer),
    async syncContents(pass) {
      // A group that is being deleted needs this too, while its configs still tell what it serves.
      await adoptNames([pass.object], context);
      return isDeleting(pass.object) ? {} : syncName(pass, context);
    },
  };
}
