import {
  formatFieldPath,
  freeTextIn,
  hiddenIn,
  namesCredential,
  type ValuesByPath,
  withValues,
} from "@taildeck/reconcile/class";
import { proxyClassYaml } from "@taildeck/reconcile/class/yaml";
import type { ProxyClass } from "@taildeck/reconcile/crds";
import { parse } from "yaml";
import { badRequest, unprocessable } from "../common/errors.ts";
import type { MissingValue } from "../shapes/proxy-class.ts";
import type { ClassVersion, ValueAges } from "./value-ages.ts";

/** A revision, with as many of its hidden values as can be filled in without asking. */
interface Restoration {
  proxyClass: ProxyClass;
  /** The hidden values that may differ from the live class's. */
  missing: MissingValue[];
  live: ProxyClass | undefined;
}

export function restorationOf(
  revision: ClassVersion & { yaml: string },
  live: ProxyClass | undefined,
  ages: ValueAges,
): Restoration {
  const proxyClass: ProxyClass = parse(revision.yaml);
  const liveValues = new Map((live ? freeTextIn(live) : []).map((text) => [text.id, text]));
  const missing = hiddenIn(proxyClass).flatMap(({ id, field, kind, name, set }) => {
    const current = liveValues.get(id);
    if (current && ages.hadValueAt(revision, proxyClass.metadata.name, current)) {
      set(current.value);
      return [];
    }
    // A credential that has changed was most likely rotated, and then its old value no longer works.
    const keptByDefault = current !== undefined && kind === "variable" && namesCredential(name);
    if (keptByDefault) set(current.value);
    return { path: formatFieldPath(field), name, current: current?.value ?? null, keptByDefault };
  });
  return { proxyClass, missing, live };
}

/** Fills in the caller's values. Returns the YAML to save, and the names of the credentials that keep their live value. */
export function rollbackYamlOf(
  { proxyClass, missing, live }: Restoration,
  values: ValuesByPath,
): { yaml: string; keptValues: string[] } {
  const paths = new Set(missing.map(({ path }) => path));
  const stray = Object.keys(values).find((path) => !paths.has(path));
  if (stray !== undefined) {
    throw badRequest(
      `values: ${JSON.stringify(stray.slice(0, 200))} is not a path in this revision's missingValues. Read the revision again.`,
    );
  }
  const yaml = proxyClassYaml(withValues(proxyClass, values));
  const unanswered = missing.filter(({ path }) => values[path] === undefined);
  // If the kept values are all that can differ, then they are what the caller wants to roll back.
  const changesNothing = live !== undefined && yaml === proxyClassYaml(live);
  const needed = unanswered.filter(({ keptByDefault }) => changesNothing || !keptByDefault);
  if (needed.length > 0) {
    const list = needed.map(({ name, path }) => `${name} (${path})`).join(", ");
    throw unprocessable(
      `History does not hold a value that looks secret, so this revision lacks ${list}. Enter it again under its path in \`values\`, or give null to leave it out.`,
    );
  }
  return { yaml, keptValues: unanswered.map(({ name }) => name) };
}
