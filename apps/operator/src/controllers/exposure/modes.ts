import type { Planner } from "@taildeck/reconcile/cluster";
import {
  brakeConditions,
  ConditionType,
  defaultTailnet,
  type ProxyKind,
  type Report,
  type Warning,
} from "@taildeck/reconcile/common";
import type { RequesterKind } from "@taildeck/reconcile/exposure";
import { isDeleting } from "@taildeck/reconcile/kubernetes";
import { type ProxyPlan, proxyFailed, type Removal, tagsOf, tailnetOf } from "@taildeck/reconcile/proxy";
import { difference, partition } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import type { Controller, Enqueue } from "../../runtime/controller.ts";
import type { Pass, Reconciled } from "../../runtime/pass.ts";
import { done, type Result } from "../../runtime/result.ts";
import type { Writer } from "../../runtime/writer.ts";
import { planFor } from "../proxies/provision.ts";
import { standaloneCaches, stopOrphan } from "../proxies/standalone.ts";

/** One way of putting a Service or Ingress on a tailnet. */
export interface Mode<T extends Reconciled, Plan> {
  /** The conditions that it writes. They go when the object leaves the mode. */
  conditionTypes: string[];
  /** The tailnets that starting or tearing down the mode calls, its destination first. A mode without this calls none. */
  tailnetsOf?(object: T): string[];
  watches?(enqueue: Enqueue): void;
  /** Whether anything of this mode is left for the object, even just a finalizer. */
  isInUse(object: T): boolean;
  /** Gives up the names that must go whatever the plan will say. This may delete a Tailscale Service. */
  releaseNames?(pass: Pass<T>): Promise<void>;
  /**
   * Returns the step that applies the plan, or else reports why it cannot be applied and returns the pass's result.
   * It changes nothing, so whatever is running then stays as it is.
   */
  check(pass: Pass<T>, plan: Plan): Promise<(() => Promise<Result>) | Result>;
  /** Stops serving what is no longer safe, such as a path to a deleted Service, while the latest spec cannot be applied. */
  whileBlocked?(pass: Pass<T>): Promise<void>;
  /** Resolves to true once everything is gone. Until then, what it waits for enqueues the object again. */
  tearDown(pass: Pass<T>): Promise<boolean>;
  /** What is being served now, whatever has become of the latest spec. */
  serving?(object: T): Report;
  onDeleted?(key: string, writer: Writer): Promise<void>;
  failure?(cause: string, object: T): Report;
}

interface ModalKind<T extends Reconciled, Plan extends ProxyPlan & { mode: string }, Intent> {
  planner: Planner<T, Plan | Removal>;
  name: RequesterKind;
  modes: { [Name in Plan["mode"]]: Mode<T, Extract<Plan, { mode: Name }>> };
  intentOf(object: T): Intent;
  warningsOf(object: T, intent: Intent): Warning[];
  /** The types of the conditions that the object has now. */
  conditionTypesOf(object: T): string[];
  /** Takes the address out of the status. */
  withoutAddress(object: T): Report;
  /** Subscribes to what the kind needs beyond its modes. `concerns` says whether an object needs passes at all. */
  watches(enqueue: Enqueue, concerns: (object: T) => boolean): void;
}

/** The worker pool of the passes that call no tailnet, so that a slow tailnet cannot delay them. */
const noTailnet = "(cluster)";

/** Moves objects from any mode to any other: the new mode is checked, what the old one made goes, and the new one starts. */
export function modalController<
  T extends Reconciled,
  Plan extends ProxyPlan & { mode: string },
  Intent extends { mode: Plan["mode"] | "unmanaged"; group?: string },
>(context: Context, kind: ModalKind<T, Plan, Intent>): Controller<T> {
  const { authKeys, cluster, view, tailnets } = context;
  const { planner } = kind;
  const byName = new Map(Object.entries<Mode<T, unknown>>(kind.modes));
  const modes = [...byName.values()];
  const ourConditions = new Set([
    ConditionType.warnings,
    ...brakeConditions,
    ...modes.flatMap((mode) => mode.conditionTypes),
  ]);
  const wantedBy = (object: T) => (isDeleting(object) ? undefined : byName.get(kind.intentOf(object).mode));

  const concerns = (object: T) =>
    byName.has(kind.intentOf(object).mode) ||
    modes.some((mode) => mode.isInUse(object)) ||
    kind.conditionTypesOf(object).some((type) => ourConditions.has(type));

  async function keepSafe(pass: Pass<T>): Promise<void> {
    for (const mode of modes) await mode.whileBlocked?.(pass);
  }

  /** Throws unless the tailnets will let a move finish. One that stalled halfway would serve in neither mode. */
  async function checkMove(pass: Pass<T>, wanted: Mode<T, unknown>, old: Mode<T, unknown>[]): Promise<void> {
    const needed = new Set([wanted, ...old].flatMap((mode) => mode.tailnetsOf?.(pass.object) ?? []));
    for (const tailnet of needed) await tailnets.forCleanup(tailnet)?.client.listKeys(pass.signal);
    const [destination] = wanted.tailnetsOf?.(pass.object) ?? [];
    const connection = destination === undefined ? undefined : tailnets.forCleanup(destination);
    const tags = tagsOf(pass.object, { proxyTags: [] });
    if (connection && tags.length) await authKeys.checkTags(connection, tags, pass.signal);
  }

  async function move(pass: Pass<T>, wanted: Mode<T, unknown> | undefined): Promise<Result> {
    await wanted?.releaseNames?.(pass);
    const plan =
      wanted && (await planFor(planner, pass, context, { tailnet: wanted.tailnetsOf?.(pass.object)[0] }));
    const next = await wanted?.check(pass, plan);
    if (typeof next === "object") {
      await keepSafe(pass);
      return next;
    }
    const old = modes.filter((mode) => mode !== wanted && mode.isInUse(pass.object));
    if (wanted && old.length) await checkMove(pass, wanted, old);
    // The old mode goes first, because its device or Tailscale Service has the name that the new one needs.
    for (const mode of old) {
      if (!(await mode.tearDown(pass))) return done;
      pass.report({ clear: mode.conditionTypes, ...kind.withoutAddress(pass.object) });
    }
    return next?.() ?? done;
  }

  return {
    for: planner.kind,
    owns: standaloneCaches(context),
    whilePaused: keepSafe,

    concerns,

    tailnetOf(key) {
      const object = cluster.of(planner.kind).get(key);
      const wanted = object && wantedBy(object);
      if (wanted && !wanted.tailnetsOf) return noTailnet;
      const group = view.group(object && kind.intentOf(object).group);
      if (group) return tailnetOf(group);
      return view.claimsOwnedBy({ kind: kind.name, holder: key })[0]?.tailnet ?? defaultTailnet;
    },

    watches(enqueue) {
      for (const mode of modes) mode.watches?.(enqueue);
      kind.watches(enqueue, concerns);
    },

    async reconcile(pass) {
      const wanted = wantedBy(pass.object);
      const [active, idle] = partition(modes, (mode) => mode === wanted || mode.isInUse(pass.object));
      const typesOf = (some: typeof modes) => some.flatMap((mode) => mode.conditionTypes);
      pass.report({
        clear: difference(typesOf(idle), typesOf(active)),
        warnings: wanted ? kind.warningsOf(pass.object, kind.intentOf(pass.object)) : [],
      });
      try {
        return await move(pass, wanted);
      } finally {
        for (const mode of modes.filter((each) => each.isInUse(pass.object))) {
          const serving = mode.serving?.(pass.object) ?? {};
          // Once the object is no longer ours, its address may be another controller's.
          pass.report(wanted ? serving : { ...serving, status: undefined });
        }
      }
    },

    failure: (object, cause) =>
      (wantedBy(object) ?? modes.find((mode) => mode.isInUse(object)))?.failure?.(cause, object) ?? {},

    async onDeleted(key, writer) {
      for (const mode of modes) await mode.onDeleted?.(key, writer);
    },
  };
}

/** What the standalone modes of a Service and of an Ingress have alike. */
export function standaloneModeBasics(kind: ProxyKind, context: Context) {
  return {
    tailnetsOf: () => [defaultTailnet],
    onDeleted: (key: string, writer: Writer) => stopOrphan(kind, key, writer, context),
    failure: (cause: string): Report => ({ conditions: [proxyFailed(cause)] }),
  };
}
