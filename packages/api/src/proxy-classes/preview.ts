import { isKubeError } from "@taildeck/kube/errors";
import type { Problem } from "@taildeck/reconcile/class/problem";
import type { Draft } from "@taildeck/reconcile/class/yaml/read";
import { cleanProxyClass } from "@taildeck/reconcile/class/yaml/write";
import { type ProxyClass, proxyClasses } from "@taildeck/reconcile/crds/proxy-class";
import { isDeleting } from "@taildeck/reconcile/kubernetes/objects";
import type { Preview as Plan, AffectedProxy as PlannedChange } from "@taildeck/reconcile/preview/preview";
import { sumBy } from "es-toolkit";
import pLimit from "p-limit";
import type { Access } from "../access/access.ts";
import { placesOf, placesOfProxy } from "../access/places.ts";
import { readDrafts } from "../planner/planner.ts";
import type { AffectedProxy, Preview } from "../shapes/proxy-class.ts";
import type { ClassEdits } from "./edits.ts";
import { type PlanContext, planDrafts, usersOf } from "./plan.ts";
import { planHashOf } from "./plan-hash.ts";
import { podAdmissionWarnings } from "./pod-admission.ts";
import { type EditHistory, overwrittenBy } from "./stale.ts";
import { actionFor, refusalsIn, writeClass } from "./write.ts";

const concurrentDryRuns = 8;
const attempts = 3;

export interface PreviewContext extends PlanContext {
  classEdits: Pick<ClassEdits, "read"> & EditHistory;
  access: Pick<Access, "can" | "require" | "filter">;
  /** Whether `kube` has only the caller's rights. A dry run needs those of a real write. */
  kubeIsCaller?: boolean;
}

interface Trial {
  sent: ProxyClass;
  /** As the API server would store it, if the dry run passed. */
  draft: Draft;
  live?: ProxyClass;
  errors: Problem[];
  warning?: Problem;
}

function canSave({ access }: PreviewContext, live: ProxyClass | undefined): Promise<boolean> {
  return live
    ? access.can("update", proxyClasses, { name: live.metadata.name })
    : access.can("create", proxyClasses);
}

async function dryRun(ctx: PreviewContext, draft: Draft, attempt = 1): Promise<Omit<Trial, "sent">> {
  const live = await ctx.classEdits.read(draft.proxyClass.metadata.name);
  if (live && isDeleting(live)) {
    const message = "This class is being deleted. Wait until it is gone, then create it again.";
    return {
      draft,
      live,
      errors: [draft.locate({ field: ["metadata", "name"], reason: "BeingDeleted", message })],
    };
  }
  if (ctx.kubeIsCaller && !(await canSave(ctx, live))) {
    const message =
      "You may not save this class, so the API server and its admission policies have not checked it.";
    const warning = draft.locate({ field: ["metadata", "name"], reason: "NoDryRun", message });
    return { draft, live, errors: [], warning };
  }
  try {
    // The operator will see what the server makes of the draft, with defaults and whatever admission adds.
    const { metadata, ...admitted } = cleanProxyClass(
      await writeClass(ctx.kube, draft.proxyClass, live, { dryRun: true }),
    );
    const { resourceVersion } = draft.proxyClass.metadata;
    const proxyClass = { ...admitted, metadata: { ...metadata, resourceVersion } };
    return { draft: { ...draft, proxyClass }, live, errors: [] };
  } catch (error) {
    if (isKubeError(error, 409) && attempt < attempts) return dryRun(ctx, draft, attempt + 1);
    return { draft, live, errors: refusalsIn(error, draft) };
  }
}

const staleMessages = {
  edit: "The class has changed since this resourceVersion, so a save will be refused. Start from the current class, or remove this line to overwrite it.",
  deletion:
    "The class has been deleted since this resourceVersion, so a save will be refused. Remove this line to create it again.",
};

function staleWarnings({ classEdits }: PreviewContext, { draft, live }: Trial): Problem[] {
  const overwritten = overwrittenBy(draft.proxyClass, live, classEdits);
  if (!overwritten) return [];
  const message = staleMessages[overwritten];
  return [draft.locate({ field: ["metadata", "resourceVersion"], reason: "StaleVersion", message })];
}

async function tryDrafts(ctx: PreviewContext, drafts: Draft[]): Promise<{ trials: Trial[]; plan: Plan }> {
  const trials = await pLimit(concurrentDryRuns).map(drafts, async (draft) => ({
    sent: draft.proxyClass,
    ...(await dryRun(ctx, draft)),
  }));
  const accepted = trials.filter(({ errors }) => errors.length === 0).map(({ draft }) => draft);
  const plan = await planDrafts(ctx, accepted);
  plan.warnings.unshift(...(await podAdmissionWarnings(ctx.kube, ctx.observer.namespace, accepted, plan)));
  return { trials, plan };
}

function hashOf(
  { observer }: PreviewContext,
  draft: ProxyClass,
  live: ProxyClass | undefined,
  plan: Plan,
): string {
  return planHashOf({ draft, live, users: usersOf(observer, draft.metadata.name) }, plan);
}

/** The `planHash` that a preview of the draft would give now, with `live` as the class that it replaces. */
export async function currentPlanHash(
  ctx: PreviewContext,
  draft: Draft,
  live: ProxyClass | undefined,
): Promise<string> {
  const { plan } = await tryDrafts(ctx, [draft]);
  return hashOf(ctx, draft.proxyClass, live, plan);
}

async function summarize(ctx: PreviewContext, { sent, draft: { proxyClass }, live }: Trial, plan: Plan) {
  const { name } = proxyClass.metadata;
  const maySave = await canSave(ctx, live);
  return {
    name,
    action: actionFor(proxyClass, live),
    resourceVersion: live?.metadata.resourceVersion ?? null,
    before: live ? await ctx.planner.run("yaml", live) : "",
    after: await ctx.planner.run("yaml", proxyClass),
    canSave: maySave,
    // The hash covers objects that the caller may not see, and would let a reader test guesses at their names.
    planHash: maySave ? hashOf(ctx, sent, live, plan) : null,
  };
}

async function visibleChanges(
  { access, observer, planner }: PreviewContext,
  changes: PlannedChange[],
): Promise<AffectedProxy[]> {
  const visible = await access.filter(changes, ({ parent }) => placesOfProxy(parent, observer.namespace));
  const interrupted = new Set(
    await access.filter(
      visible.flatMap(({ interrupts }) => interrupts),
      placesOf,
    ),
  );
  const diffs = await planner.run("diffs", visible);
  return visible.map((change, at) => ({
    ...change,
    diff: diffs[at] ?? "",
    interrupts: change.interrupts.filter((service) => interrupted.has(service)),
  }));
}

const countInterrupts = (changes: { interrupts: unknown[] }[]) =>
  sumBy(changes, ({ interrupts }) => interrupts.length);

/** It needs only read access, so that a pipeline can preview a pull request for a class that GitOps will write. */
export async function previewYaml(ctx: PreviewContext, yaml: string): Promise<Preview> {
  const reading = await readDrafts(ctx.planner, yaml);
  const { drafts } = reading;
  await Promise.all(
    drafts.map(({ proxyClass }) => ctx.access.require("get", proxyClasses, proxyClass.metadata)),
  );
  const { trials, plan } = await tryDrafts(ctx, drafts);
  const errors = [...reading.errors, ...trials.flatMap((trial) => trial.errors), ...plan.errors];
  const affected = await visibleChanges(ctx, plan.affected);
  return {
    valid: errors.length === 0,
    errors,
    warnings: [
      ...trials.flatMap((trial) => staleWarnings(ctx, trial)),
      ...trials.flatMap(({ warning }) => warning ?? []),
      ...plan.warnings,
    ],
    classes: await Promise.all(trials.map((trial) => summarize(ctx, trial, plan))),
    affected,
    paused: await ctx.access.filter(plan.paused, placesOf),
    restarts: plan.affected.some(({ restarts }) => restarts),
    hasHiddenAffected: affected.length < plan.affected.length,
    hasHiddenInterrupts: countInterrupts(affected) < countInterrupts(plan.affected),
  };
}
