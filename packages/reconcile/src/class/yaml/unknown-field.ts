import { minBy } from "es-toolkit";
import { distance } from "fastest-levenshtein";
import { type FieldSchema, schemaPaths } from "../../crds/json-schema.ts";
import type { FieldPath } from "../problem.ts";

const podAdvice = "Pod settings go directly under spec.statefulSet.pod.";

/** This advice is for fields that people know from Pods and StatefulSets, and that a ProxyClass lacks. */
const familiarFields = new Map([
  ["template", podAdvice],
  ["containers", "The proxy's container is spec.statefulSet.pod.tailscaleContainer; others cannot be added."],
  [
    "initContainers",
    "The init container is spec.statefulSet.pod.tailscaleInitContainer; others cannot be added.",
  ],
  ["replicas", "Set spec.replicas on a ProxyGroup instead."],
  ["valueFrom", "A ProxyClass can set only a variable's plain value."],
  ["cpu", "It belongs under a container's resources.requests or resources.limits."],
  ["memory", "It belongs under a container's resources.requests or resources.limits."],
]);

/** How many levels lie between two places. */
function stepsBetween(a: string[], b: string[]): number {
  const parting = a.findIndex((step, index) => step !== b[index]);
  return a.length + b.length - 2 * (parting < 0 ? a.length : parting);
}

/** Says what an unknown field of `parent` was probably meant to be, or where it belongs. */
export function adviseOnUnknownField(
  name: string,
  parent: FieldPath,
  siblings: string[],
  root: FieldSchema,
): string {
  const typos = (known: string) => distance(known.toLowerCase(), name.slice(0, 80).toLowerCase());
  const closest = minBy(siblings, typos);
  if (closest && typos(closest) === 0) return `Did you mean ${closest}?`;

  const here = parent.map((step) => (typeof step === "number" ? "[]" : step));
  const homes = [...schemaPaths(root)].filter((path) => path.at(-1) === name);
  const nearest = Math.min(...homes.map((path) => stepsBetween(here, path)));
  if (name === "spec" && here.length > 0) return podAdvice;
  if (homes.length > 0) {
    const places = homes
      .filter((path) => stepsBetween(here, path) === nearest)
      .map((path) => path.join(".").replaceAll(".[]", "[]"));
    return `It belongs at ${places.join(" or ")}.`;
  }

  if (closest && typos(closest) <= Math.max(1, closest.length / 4)) return `Did you mean ${closest}?`;
  return familiarFields.get(name) ?? `The fields here are ${siblings.toSorted().join(", ")}.`;
}
