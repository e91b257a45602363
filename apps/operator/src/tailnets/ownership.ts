// Several clusters own one Tailscale Service through an API with no compare-and-swap.
import { setTimeout as delay } from "node:timers/promises";
import {
  isEdited,
  type Publication,
  type PublishPlan,
  planPublish,
  planRelease,
  type TailscaleService,
  withCurrentOperatorId,
} from "@taildeck/reconcile/common";
import { domainOf } from "@taildeck/reconcile/exposure";
import { isMachineName, isTailscaleError } from "@taildeck/tailscale";
import { isEqual, randomInt } from "es-toolkit";
import { settleMs, type TailnetConnection } from "./connection.ts";

export type JoinOutcome =
  /** `wasDeleted` is set if the Service had been published before, and had to be created again. */
  | { is: "published"; service: TailscaleService; wasDeleted?: boolean }
  /** Something other than an HA Service's operator owns the name. */
  | { is: "taken"; cause: string }
  /** A machine has the name. */
  | { is: "machine" }
  /** The control API refused the write. */
  | { is: "refused"; cause: string };

/** Plans from the polled view. A plan to write must be confirmed by a fresh read. */
function planFromView(connection: TailnetConnection, publication: Publication): PublishPlan {
  const { name, previous, tags, ports } = publication;
  if (!connection.hasListedServices && previous?.addresses && !isEdited(publication)) {
    // The control API has been unreachable since the start. What was published counts as published, and the first list starts another pass.
    return { action: "keep", service: { name, addrs: previous.addresses, tags, ports } };
  }
  return planPublish(connection.knownService(name), publication);
}

function write(
  connection: TailnetConnection,
  service: TailscaleService,
  signal: AbortSignal,
): Promise<TailscaleService> {
  return connection.writeService(service, signal).catch((error) => {
    // A single address asks for the Service's old IPv4 address, which may have been given away since.
    if (service.addrs?.length !== 1 || !isTailscaleError(error, 400, 409) || isMachineName(error))
      throw error;
    return connection.writeService({ ...service, addrs: undefined }, signal);
  });
}

async function carryOut(
  connection: TailnetConnection,
  first: PublishPlan,
  publication: Publication,
  signal: AbortSignal,
): Promise<JoinOutcome> {
  for (let plan = first; ; ) {
    if (plan.action === "refuse") return { is: "taken", cause: plan.cause };
    if (plan.action === "keep") return { is: "published", service: plan.service };
    try {
      return { is: "published", service: await write(connection, plan.service, signal) };
    } catch (error) {
      if (!isTailscaleError(error, 400, 403, 404, 409, 413, 422) || isMachineName(error)) throw error;
      // Losing a race with another cluster is a 400 too. Then a fresh read gives another plan.
      const tried = plan;
      // If its last owner has just deleted it, it comes back at the address that we saw.
      const previous = {
        ...publication.previous,
        addresses: tried.service.addrs ?? publication.previous?.addresses,
      };
      plan = planPublish(await connection.readService(publication.name, signal), {
        ...publication,
        previous,
      });
      if (isEqual(plan, tried)) return { is: "refused", cause: error.message };
    }
  }
}

/** Makes this cluster an owner of the Tailscale Service, creating it if need be. */
export async function joinService(
  connection: TailnetConnection,
  publication: Publication,
  signal: AbortSignal,
): Promise<JoinOutcome> {
  await connection.polled;
  const plan = planFromView(connection, publication);
  if (plan.action !== "put") return carryOut(connection, plan, publication, signal);
  return connection
    .limitConcurrency(async (): Promise<JoinOutcome> => {
      const found = await connection.readService(publication.name, signal);
      const outcome = await carryOut(connection, planPublish(found, publication), publication, signal);
      const wasDeleted = !found && publication.previous?.addresses !== undefined;
      return outcome.is === "published" ? { ...outcome, wasDeleted } : outcome;
    })
    .catch((error): JoinOutcome => {
      if (isMachineName(error)) return { is: "machine" };
      throw error;
    });
}

/** The ID of the machine that keeps a Tailscale Service from having this name, if the last poll shows one and control confirms it. */
export async function machineHolding(
  connection: TailnetConnection,
  name: string,
  dnsSuffix: string | undefined,
  signal: AbortSignal,
): Promise<string | undefined> {
  const machine = dnsSuffix && connection.deviceNamed(domainOf({ name }, dnsSuffix));
  if (!machine) return undefined;
  return connection.readService(name, signal).then(
    () => undefined,
    (error) => {
      if (isMachineName(error)) return machine.nodeId;
      throw error;
    },
  );
}

/** A kube-apiserver group that gives up its name. */
interface LeavingGroup {
  uid?: string;
  /**
   * Whether this cluster has a group of that UID. A cluster restored from a backup has only the original's ledger
   * record, which does not prove ownership.
   */
  exists: boolean;
}

/** Takes this cluster, or its group of that UID, off a Tailscale Service's owners, and deletes it if that was the last. */
export async function leaveService(
  connection: TailnetConnection,
  name: string,
  operatorId: string,
  signal: AbortSignal,
  group?: LeavingGroup,
): Promise<void> {
  await connection.polled;
  const tryToLeave = async () => {
    const found = await connection.readService(name, signal).catch((error) => {
      if (!isMachineName(error)) throw error;
      return undefined;
    });
    // Control answers 404 for a missing scope too, which must not pass for "gone". Then this throws.
    if (!found) await connection.client.listServices(signal);
    const plan = planRelease(
      found && group?.exists ? withCurrentOperatorId(found, operatorId, group.uid) : found,
      operatorId,
      group?.uid,
    );
    if (plan.action === "delete") await connection.deleteService(name, signal);
    if (plan.action === "put") await connection.writeService(plan.service, signal);
    return plan.action;
  };
  // A cluster that leaves at the same moment can write us back in. The random delay keeps the two from colliding again.
  while ((await connection.limitConcurrency(tryToLeave)) === "put")
    await delay(randomInt(settleMs, 2 * settleMs), undefined, { signal });
}
