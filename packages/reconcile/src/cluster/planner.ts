import type { ProxyKind } from "../common/kind.ts";
import { defaultTailnet } from "../common/names.ts";
import type { OperatorSettings } from "../common/settings.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import { isRejected, loginUrlOf } from "../crds/tailnet.ts";
import { isDeleting, type ObjectReference } from "../kubernetes/objects.ts";
import type { KubeObject } from "../kubernetes/types.ts";
import { type ClassChoice, chooseClass } from "../proxy/class-selection.ts";
import { isPaused, type PauseScope, pausedBy } from "../proxy/pause.ts";
import type { AcceptedSpec, CommonBlocker, PauseBlocker, ProxyPlan, Removal } from "../proxy/plan.ts";
import type { ClusterView } from "./view.ts";

/** How one kind's objects get their proxies. Call it through `planProxies`. */
export interface Planner<T extends KubeObject = KubeObject, Plan extends ProxyPlan = ProxyPlan> {
  kind: ProxyKind<T>;
  /** Plans an object that is neither paused nor being deleted. */
  plan(object: T, inputs: PlanInputs): Plan;
  /** Whether the object asks for proxies of its own, validly or not. By default every object does. */
  hasOwnProxies?(object: T, settings: OperatorSettings): boolean;
  /** The groups and Tailnets whose pause extends to the object. By default that is its own Tailnet. */
  pauseScopeOf?(object: T, view: ClusterView): PauseScope;
  /** The objects whose traffic passes through its proxies now. By default that is the object itself. */
  carriedBy?(object: T, view: ClusterView): ObjectReference[];
  /** The reasons of those warnings about a ProxyClass that do not concern its proxies. */
  irrelevantWarnings?(object: T, settings: OperatorSettings): string[];
}

export type TailnetState = { loginUrl: string } | { cause: string };

/** What a caller knows better than the view does, or wants to have supposed. */
export interface Assumptions {
  /** The operator asks the tailnet itself. Others go by what it has written in the Tailnet's status. */
  tailnet?(name: string): TailnetState;
  /** These classes count as accepted, and all others as invalid. */
  classes?: ReadonlyMap<string, ProxyClass>;
  ignoresPauses?: boolean;
  /** Tailscale's operator runs the proxies, and not Taildeck. */
  isOfficial?: boolean;
}

export interface PlanInputs extends Pick<Assumptions, "isOfficial"> {
  view: ClusterView;
  tailnet(name: string): TailnetState;
  chooseClass(name: string | undefined): ClassChoice;
}

function reportedTailnetState(name: string, { sources, settings }: ClusterView): TailnetState {
  if (name === defaultTailnet || !sources.tailnets) return { loginUrl: settings.loginUrl };
  const tailnet = sources.tailnets.get(name);
  if (!tailnet) return { cause: `client not found: ${name}` };
  return isRejected(tailnet) ? { cause: `tailnet not ready: ${name}` } : { loginUrl: loginUrlOf(tailnet) };
}

export function pauseScopeOf<T extends KubeObject>(
  planner: Planner<T>,
  object: T,
  view: ClusterView,
): PauseScope {
  return (
    planner.pauseScopeOf?.(object, view) ?? {
      tailnets: [view.sources.tailnets?.get(planner.kind.tailnetOf(object))],
    }
  );
}

/** The one answer to "what will the operator do about this object's proxies?". */
export function planProxies<T extends KubeObject, Plan extends ProxyPlan>(
  planner: Planner<T, Plan>,
  object: T,
  view: ClusterView,
  { tailnet = (name) => reportedTailnetState(name, view), classes, isOfficial, ...rest }: Assumptions = {},
): Plan | PauseBlocker | Removal {
  // The official operator knows no pause.
  const ignoresPauses = rest.ignoresPauses || isOfficial;
  const by = !ignoresPauses && pausedBy(planner.kind.name, object, pauseScopeOf(planner, object, view));
  if (by) return { action: "blocked", reason: "Paused", by };
  if (isDeleting(object)) return { action: "remove" };

  function choose(name: string | undefined): ClassChoice {
    if (!name || !classes) return chooseClass(name, (wanted) => view.sources.proxyClasses?.get(wanted));
    const proxyClass = classes.get(name);
    if (!proxyClass) return { state: "invalid", name };
    return isPaused(proxyClass) && !ignoresPauses
      ? { state: "paused", name }
      : { state: "ready", proxyClass };
  }
  return planner.plan(object, { view, tailnet, chooseClass: choose, isOfficial });
}

/** Blocks on the `violations` that the kind has found in its spec, then on its tailnet, then on its class. */
export function checkSpec<T extends KubeObject>(
  kind: ProxyKind<T>,
  object: T,
  inputs: PlanInputs,
  violations: string[],
): AcceptedSpec | CommonBlocker {
  if (violations.length) return { action: "blocked", reason: "InvalidSpec", violations };
  const tailnet = kind.tailnetOf(object);
  const state = inputs.tailnet(tailnet);
  if ("cause" in state) return { action: "blocked", reason: "TailnetUnavailable", tailnet, ...state };
  const { settings } = inputs.view;
  const choice = inputs.chooseClass(kind.classNameOf?.(object, settings));
  if (choice.state !== "ready") return { action: "blocked", reason: "ClassNotReady", choice };
  const tags = kind.tagsOf(object, settings);
  return { action: "apply", tailnet, loginUrl: state.loginUrl, tags, proxyClass: choice.proxyClass };
}

/** The objects of one kind whose proxies have this class, or would have it if they were valid. */
export function classUsers<T extends KubeObject>(planner: Planner<T>, name: string, view: ClusterView): T[] {
  return view
    .selectingClass(planner.kind, name)
    .filter((object) => !isDeleting(object) && (planner.hasOwnProxies?.(object, view.settings) ?? true));
}
