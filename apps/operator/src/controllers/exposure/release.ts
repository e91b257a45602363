import type { Informer } from "@taildeck/kube";
import { Label } from "@taildeck/reconcile/common";
import { type Claim, handedOver, type NameRequest, successorOf } from "@taildeck/reconcile/exposure";
import { proxyGroupKind } from "@taildeck/reconcile/kinds/proxy-group";
import { type KubeObject, labelOf, parseKey } from "@taildeck/reconcile/kubernetes";
import { dnsSuffixOf, ingressParent, namesIn, parentLabels } from "@taildeck/reconcile/proxy";
import { compact, intersection, isEqual } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import type { Writer } from "../../runtime/writer.ts";
import { leaveService } from "../../tailnets/ownership.ts";

export async function removeCertificate(domain: string, { cluster }: Context, writer: Writer): Promise<void> {
  const remove = async <T extends KubeObject>(cache: Informer<T>) => {
    const object = cache.get(cluster.keyOf(domain));
    if (object && labelOf(object, Label.domain)) await writer.remove(cache, object);
  };
  await remove(cluster.roleBindings);
  await remove(cluster.roles);
  await remove(cluster.secrets);
}

/** Whether any group still has an entry for the claim's name. */
export function hasGroupEntry({ tailnet, name }: Claim, { view }: Context): boolean {
  return view.onTailnet(proxyGroupKind, tailnet).some((group) => namesIn(view.configMapOf(group)).has(name));
}

/** Two Tailnet objects may lead to one tailnet, and then two claims to one Tailscale Service. */
function isClaimedAgain({ tailnet, name, addresses }: Claim, { view, ledger }: Context): boolean {
  const suffixesOn = (each: string) =>
    compact(view.onTailnet(proxyGroupKind, each).map((group) => dnsSuffixOf(view.replicas(group))));
  // Addresses are unique only within a tailnet, so they decide only where DNS suffixes do not tell two apart.
  const isElsewhere = (other: Claim) => {
    const [ours, theirs] = [suffixesOn(tailnet), suffixesOn(other.tailnet)];
    return ours.length > 0 && theirs.length > 0 && intersection(ours, theirs).length === 0;
  };
  return ledger
    .claimsOfName(name)
    .some(
      (other) => !other.releasing && addresses && isEqual(other.addresses, addresses) && !isElsewhere(other),
    );
}

async function giveUp(claim: Claim, context: Context, writer: Writer): Promise<void> {
  const { cluster, tailnets, operatorId, log } = context;
  const { tailnet, name, domain, uid } = claim;
  if (isClaimedAgain(claim, context)) return;
  const connection = tailnets.forCleanup(tailnet);
  const group = uid
    ? { uid, exists: cluster.proxyGroups.get(claim.holder)?.metadata.uid === uid }
    : undefined;
  if (connection) await leaveService(connection, name, operatorId, writer.signal, group);
  else log.warn({ tailnet, name }, "the Tailnet is gone; delete this Tailscale Service in the admin console");
  if (domain) await removeCertificate(domain, context, writer);
}

/** An Ingress takes the certificate along with the name, since Let's Encrypt issues only a few a week for one name. */
async function handOver(
  claim: Claim,
  successor: NameRequest,
  context: Context,
  writer: Writer,
): Promise<void> {
  const { kube, cluster, ledger, view } = context;
  const next = handedOver(claim, successor);
  if (claim.domain && !next.domain) await removeCertificate(claim.domain, context, writer);
  const certificate = next.domain && view.certificate(next.domain);
  if (certificate && labelOf(certificate, Label.domain)) {
    const { secrets } = cluster;
    const labels = parentLabels(ingressParent({ metadata: parseKey(successor.holder) }));
    const { signal } = writer;
    secrets.wrote(
      await kube.patch(secrets.resource, certificate.metadata, { metadata: { labels } }, { signal }),
    );
  }
  await ledger.record(next, claim);
}

/**
 * Withdraws the names, and only then hands them over or gives them up.
 * It resolves to false while a group still has one. That group's write then enqueues the owner.
 */
export async function releaseClaims(claims: Claim[], context: Context, writer: Writer): Promise<boolean> {
  let isDone = true;
  for (const current of claims) {
    const claim = await context.ledger.record({ ...current, releasing: true }, current);
    if (hasGroupEntry(claim, context)) {
      isDone = false;
      continue;
    }
    const successor = successorOf(claim, context.view);
    if (successor) {
      await handOver(claim, successor, context, writer);
    } else {
      await giveUp(claim, context, writer);
      await context.ledger.forget(claim);
    }
  }
  return isDone;
}
