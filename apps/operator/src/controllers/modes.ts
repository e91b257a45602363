import type { Informer } from "@taildeck/kube/informer";
import { brakeConditions, ConditionType, defaultTailnet } from "@taildeck/reconcile/common/names";
import type { Report, Warning } from "@taildeck/reconcile/common/report";
import { type ServiceIntent, tagsOf } from "@taildeck/reconcile/exposure/service-intent";
import type { Holder } from "@taildeck/reconcile/exposure/tailscale-service/claims";
import { isDeleting, keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import type { Context } from "../context.ts";
import type { Controller, Wake } from "../runtime/controller.ts";
import type { Pass, Reconciled } from "../runtime/pass.ts";
import type { Writer } from "../runtime/writer.ts";

/** One way of putting an object on a tailnet. */
export interface Mode<T extends Reconciled = Service, Intent = ServiceIntent> {
  /** The conditions that it writes. They go when the object leaves the mode. */
  conditionTypes: string[];
  /** The tailnets that starting or tearing down the mode calls, its destination first. A mode without this calls none, so none may delay it. */
  tailnetsOf?(object: T): string[];
  /** The ProxyGroups that carry the object in this mode now. */
  groupsOf?(object: T): (string | undefined)[];
  /** Says what wakes an object in this mode. */
  watch?(wake: Wake): void;
  /** Whether anything of this mode is left for the object, be it only a finalizer. */
  isInUse(object: T): boolean;
  /**
   * Checks the spec without changing anything, and returns the step that applies it.
   * If it cannot be applied, this reports why and returns nothing; whatever is running then stays as it is.
   */
  prepare(pass: Pass<T>, intent: Intent): Promise<(() => Promise<void>) | undefined>;
  /** Takes back what is no longer safe to serve, while the latest spec cannot be applied. */
  whileHeld?(pass: Pass<T>): Promise<void>;
  /** True once everything is gone. Until then, what it waits for wakes the object again. */
  tearDown(pass: Pass<T>): Promise<boolean>;
  /** What is being served now, whatever has become of the latest spec. */
  serving?(object: T): Report;
  afterVanishing?(key: string, writer: Writer): Promise<void>;
  failure(cause: string, object: T): Report;
}

interface Kind<T extends Reconciled, Intent extends { mode: string }> {
  kind: Holder["kind"];
  cache: Informer<T>;
  modes: Record<Exclude<Intent["mode"], "unmanaged">, Mode<T, Intent>>;
  intentOf(object: T): Intent;
  warningsOf(object: T, intent: Intent): Warning[];
  /** The types of the conditions that the object has now. */
  conditionTypesOf(object: T): string[];
  /** Takes the address out of the status. */
  withoutAddress(object: T): Report;
}

/** Moves objects from any mode to any other: the new mode is checked, what the old one made goes, and the new one starts. */
export function modalController<T extends Reconciled, Intent extends { mode: string; group?: string }>(
  context: Context,
  kind: Kind<T, Intent>,
): Controller<T> {
  const { authKeys, cluster, ledger, tailnets } = context;
  const byName = new Map<string, Mode<T, Intent>>(Object.entries(kind.modes));
  const modes = [...byName.values()];
  const ourConditions = new Set([
    ConditionType.warnings,
    ...brakeConditions,
    ...modes.flatMap((mode) => mode.conditionTypes),
  ]);
  const wantedBy = (object: T) => (isDeleting(object) ? undefined : byName.get(kind.intentOf(object).mode));
  const claimsOf = (holder: string) => ledger.claimsHeldBy({ kind: kind.kind, holder });

  async function hold(pass: Pass<T>): Promise<void> {
    for (const mode of modes) await mode.whileHeld?.(pass);
  }

  async function move(pass: Pass<T>, wanted: Mode<T, Intent> | undefined): Promise<void> {
    const apply = await wanted?.prepare(pass, kind.intentOf(pass.object));
    if (wanted && !apply) return hold(pass);
    const old = modes.filter((mode) => mode !== wanted && mode.isInUse(pass.object));
    if (wanted && old.length) {
      // A move that stalled halfway would serve in neither mode.
      const needed = new Set([wanted, ...old].flatMap((mode) => mode.tailnetsOf?.(pass.object) ?? []));
      for (const tailnet of needed) await tailnets.forCleanup(tailnet)?.client.listKeys(pass.signal);
      const [destination] = wanted.tailnetsOf?.(pass.object) ?? [];
      const link = destination === undefined ? undefined : tailnets.forCleanup(destination);
      const tags = tagsOf(pass.object, { proxyTags: [] });
      if (link && tags.length) await authKeys.checkTags(link, tags, pass.signal);
    }
    // The old mode goes first, because its device or Tailscale Service holds the name that the new one needs.
    for (const mode of old) {
      if (!(await mode.tearDown(pass))) return;
      pass.report({ clear: mode.conditionTypes, ...kind.withoutAddress(pass.object) });
    }
    await apply?.();
  }

  return {
    cache: kind.cache,

    concerns: (object) =>
      byName.has(kind.intentOf(object).mode) ||
      modes.some((mode) => mode.isInUse(object)) ||
      kind.conditionTypesOf(object).some((type) => ourConditions.has(type)),

    laneOf(key) {
      const object = kind.cache.get(key);
      const wanted = object && wantedBy(object);
      if (wanted && !wanted.tailnetsOf) return "(cluster)";
      const group = cluster.proxyGroups.get((object && kind.intentOf(object).group) ?? "");
      return group ? tailnetOf(group) : (claimsOf(key)[0]?.tailnet ?? defaultTailnet);
    },

    // A move to or from a paused group would stall halfway, and serve in neither mode.
    carriersOf(object) {
      const names = [kind.intentOf(object).group, ...modes.flatMap((mode) => mode.groupsOf?.(object) ?? [])];
      const groups = names.flatMap((name) => cluster.proxyGroups.get(name ?? "") ?? []);
      const claimed = claimsOf(keyOf(object.metadata)).map(({ tailnet }) => tailnet);
      return {
        groups,
        tailnets: [...groups.map(tailnetOf), ...claimed].map((name) => cluster.tailnets.get(name)),
      };
    },
    whilePaused: hold,

    watch(wake) {
      for (const mode of modes) mode.watch?.(wake);
    },

    async reconcile(pass) {
      const wanted = wantedBy(pass.object);
      const idle = modes.filter((mode) => mode !== wanted && !mode.isInUse(pass.object));
      const stillWritten = modes
        .filter((mode) => !idle.includes(mode))
        .flatMap((mode) => mode.conditionTypes);
      pass.report({
        clear: idle.flatMap((mode) => mode.conditionTypes).filter((type) => !stillWritten.includes(type)),
        warnings: wanted ? kind.warningsOf(pass.object, kind.intentOf(pass.object)) : [],
      });
      try {
        await move(pass, wanted);
      } finally {
        for (const mode of modes.filter((each) => each.isInUse(pass.object))) {
          const serving = mode.serving?.(pass.object) ?? {};
          // Once the object is no longer ours, its address may be another controller's.
          pass.report(wanted ? serving : { ...serving, status: undefined });
        }
      }
    },

    failure: (object, cause) =>
      (wantedBy(object) ?? modes.find((mode) => mode.isInUse(object)))?.failure(cause, object) ?? {},

    async afterVanishing(key, writer) {
      for (const mode of modes) await mode.afterVanishing?.(key, writer);
    },
  };
}
