// Draws a cluster that has an object of every kind in every state that the kind can be in. The dice choose the
// rest: each object's form, class, group and replicas, and whether an operator runs when it enters its state.

import type { ProxyKind } from "@taildeck/reconcile/common";
import type { ProxyClass } from "@taildeck/reconcile/crds";
import { proxyKinds } from "@taildeck/reconcile/kinds";
import { type KubeObject, keyOf } from "@taildeck/reconcile/kubernetes";
import { compact, toMerged } from "es-toolkit";
import { groupKey, proxyClass, proxyGroup, withPod } from "../../support/builders.ts";
import type { Dice } from "./dice.ts";
import { type Choices, type Form, forms } from "./forms.ts";

export const defaultClass = "usual";
export const pausedTailnet = "paused";
export const pause = { metadata: { annotations: { "taildeck/paused": "true" } } };

const endpointsOn = (port: number, selector = {}) => ({
  staticEndpoints: { nodePort: { ports: [{ port, endPort: port + 99 }], selector } },
});
const noNode = { rack: "none" };

export const classes = [
  proxyClass(defaultClass),
  proxyClass("other", withPod({ labels: { team: "shop" } })),
  proxyClass("paused"),
  proxyClass("adopted"),
  proxyClass("without-node", endpointsOn(31_400, noNode)),
];

interface State {
  /** What it is created with, in place of the dice's choices. */
  choices?: Partial<Choices>;
  /** Which of its type's groups it starts on. Without one it starts with proxies of its own. */
  startsOn?: string;
  /** Which group its annotation is later changed to. The group "typo" does not exist. */
  movesTo?: string;
  neverServes?: true;
  turnsInvalid?: true;
  isPaused?: true;
  isDeleted?: true;
  /** Its finalizers are removed by hand, so it is gone before the operator can clean up. */
  vanishes?: true;
  /** Its Pod template is sure to differ from ours at the takeover. That of any other object may. */
  differs?: true;
  /** Its own proxy outlives its move, as under Tailscale's operator. */
  leavesProxy?: true;
  /** A second object then asks for its name. */
  hasDuplicate?: true;
  /** By default it fits every form. */
  fits?(kind: ProxyKind, form: Form): boolean;
}

const eitherWay: Record<string, State> = {
  valid: {},
  "invalid from the start": { neverServes: true },
  "made invalid": { turnsInvalid: true },
  paused: { isPaused: true },
  "being deleted": { isDeleted: true },
  "paused while being deleted": { isPaused: true, isDeleted: true },
};

export const states: Record<string, State> = {
  ...eitherWay,
  "deleted by force": { isDeleted: true, vanishes: true, fits: (kind) => !kind.isGarbageCollected },
  adopted: { choices: { proxyClass: "adopted" }, differs: true },
  "of a paused class": { choices: { proxyClass: "paused" }, fits: (kind) => "classNameOf" in kind },
  "on a paused Tailnet": { choices: { tailnet: pausedTailnet }, fits: (_, form) => !form.groupType },
  "adopted with static endpoints that match no node": {
    choices: { proxyClass: "without-node" },
    differs: true,
    fits: (kind) => kind.name === "ProxyGroup",
  },
  "moved onto a group": { movesTo: "a" },
  "moved onto a misspelt group": { movesTo: "typo" },
  "moved with its proxy left behind": { movesTo: "a", leavesProxy: true },
  "moved with its proxy left behind, and duplicated": {
    movesTo: "b",
    leavesProxy: true,
    hasDuplicate: true,
    fits: (_, form) => form.groupType === "ingress",
  },
  ...Object.fromEntries(
    Object.entries(eitherWay).map(([name, state]) => [`${name} on a group`, { ...state, startsOn: "a" }]),
  ),
  "on a paused group": { startsOn: "paused" },
  "on a group of a paused Tailnet": { startsOn: "far" },
  "moved between groups": { startsOn: "a", movesTo: "b" },
  "moved to a paused group": { startsOn: "b", movesTo: "paused" },
  "misspelt while on a group": { startsOn: "b", movesTo: "typo" },
};

export interface Drawn {
  kind: ProxyKind;
  stateName: string;
  state: State;
  name: string;
  key: string;
  /** The object comes last. */
  objects: KubeObject[];
  /** The patch that puts it into its state, once it serves. */
  patch: object;
  duplicate: KubeObject[];
  /** It enters its state while no operator runs, just before the takeover. */
  changesUnseen: boolean;
}

const usualClasses = [undefined, defaultClass, "other"];

/** The groups that Services and Ingresses are put on. */
export function drawGroups({ pick }: Dice): KubeObject[] {
  return (["ingress", "egress"] as const).flatMap((type) =>
    ["a", "b", "paused", "far"].map((role) =>
      proxyGroup(`${type}-${role}`, {
        type,
        replicas: 1,
        proxyClass: pick(usualClasses),
        tailnet: role === "far" ? pausedTailnet : undefined,
      }),
    ),
  );
}

function formsFor(kind: ProxyKind, state: State, { pick }: Dice): Form[] {
  const all = forms[kind.name];
  if (!all) throw new Error(`forms.ts does not say how to draw a ${kind.name}`);
  const needsGroup = state.startsOn || state.movesTo;
  const fitting = all.filter((form) => (form.groupType || !needsGroup) && (state.fits?.(kind, form) ?? true));
  // An object on a group costs no Pod, so every form of it is drawn.
  return state.startsOn || fitting.length === 0 ? fitting : [pick(fitting)];
}

export function drawObjects(dice: Dice): Drawn[] {
  const cases = proxyKinds.flatMap((kind) =>
    Object.entries(states).flatMap(([stateName, state]) =>
      formsFor(kind, state, dice).map((form) => ({ kind, stateName, state, form })),
    ),
  );
  return cases.map(({ form, kind, stateName, state }, index) => {
    const name = `${kind.name.toLowerCase()}-${index}`;
    const groupFor = (role?: string) => role && `${form.groupType}-${role}`;
    const choices = {
      name,
      hostname: name,
      serial: index + 1,
      replicas: dice.pick([1, 1, 1, 2]),
      // A kind without a default class needs to name one, or no edit of a class would concern it.
      proxyClass: dice.pick(form.groupType ? usualClasses : compact(usualClasses)),
      group: groupFor(state.startsOn),
      ...state.choices,
    };
    const objects = form.make(choices);
    const first = compact([
      state.neverServes && form.invalid,
      state.isDeleted && { metadata: { finalizers: ["example.com/keep"] } },
    ]);
    const object = first.reduce(toMerged, objects.pop());
    const later = compact([
      state.turnsInvalid && form.invalid,
      state.isPaused && pause,
      state.movesTo && { metadata: { annotations: { [groupKey]: groupFor(state.movesTo) } } },
    ]);
    return {
      ...{ kind, stateName, state, name },
      key: keyOf(object.metadata),
      objects: [...objects, object],
      patch: later.reduce(toMerged, {}),
      duplicate: state.hasDuplicate
        ? form.make({ ...choices, name: `${name}-copy`, group: groupFor(state.movesTo) })
        : [],
      changesUnseen: state.vanishes ?? (dice.flip() && !state.leavesProxy),
    };
  });
}

/** Merge patches for a class. `mark` is new in each round, and `port` starts a range that only this class uses. */
const classEdits = (mark: string, port: number) => [
  { spec: withPod({ annotations: { mark } }) },
  { spec: withPod({ tailscaleContainer: { env: [{ name: "MARK", value: mark }] } }) },
  { spec: withPod({ tailscaleInitContainer: { env: [{ name: "MARK", value: mark }] } }) },
  { spec: withPod({ labels: null }) },
  { spec: { statefulSet: { labels: { mark } } } },
  { spec: { tailscale: { acceptRoutes: true } } },
  { spec: { metrics: { enable: true } } },
  { spec: { useLetsEncryptStagingEnvironment: true } },
  { spec: { staticEndpoints: null } },
  { spec: toMerged(endpointsOn(port), { staticEndpoints: { nodePort: { selector: { rack: null } } } }) },
  { spec: endpointsOn(port, noNode) },
];

/** A patch for each class, by its name. */
export type ClassPatches = Map<string, object>;

const forEachClass = (patchOf: (each: ProxyClass, index: number) => object): ClassPatches =>
  new Map(classes.map((each, index) => [each.metadata.name, patchOf(each, index)]));

export const drawClassPatches = ({ pick }: Dice, mark: string): ClassPatches =>
  forEachClass((_, index) => pick(classEdits(mark, 31_000 + 100 * index)));

/** These restart every proxy that a class can restart, since they also undo the edits that block a group. */
export const patchesThatRestart = (mark: string): ClassPatches =>
  forEachClass(({ spec }) => ({
    spec: {
      ...withPod({ labels: { mark }, tailscaleInitContainer: null }),
      staticEndpoints: spec.staticEndpoints ?? null,
    },
  }));
