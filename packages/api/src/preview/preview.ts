import { isKubeError } from "@taildeck/kube";
import type { Problem } from "@taildeck/reconcile/class";
import { cleanProxyClass, type Draft, type Reading } from "@taildeck/reconcile/class/yaml";
import type { ProxyClass } from "@taildeck/reconcile/crds";
import { isDeleting } from "@taildeck/reconcile/kubernetes";
import type { Preview as Plan } from "@taildeck/reconcile/preview";
import pLimit from "p-limit";
import type { ClassEdits } from "../history/class-edits.ts";
import type { Preview } from "../shapes/proxy-class.ts";
import { type PlanContext, planDrafts } from "./plan.ts";
import { planHashOf } from "./plan-hash.ts";
import { podAdmissionWarnings } from "./pod-admission.ts";
import {
  actionFor,
  changeUndoneBy,
  type EditHistory,
  problemWithClass,
  refusalProblemsOf,
  writeClass,
} from "./write.ts";

const concurrentDryRuns = 8;
const attempts = 3;

export interface PreviewContext extends PlanContext {
  classEdits: Pick<ClassEdits, "read"> & EditHistory;
  /** Whether whoever asked for the preview may write a ProxyClass. */
  mayWrite(verb: "create" | "update", name?: string): Promise<boolean>;
  /** Whether `kube` has only the caller's rights. A dry run needs those of a real write. */
  kubeIsCaller?: boolean;
}

interface DryRun {
  sent: ProxyClass;
  /** The draft as the API server would store it, if the dry run passed. */
  draft: Draft;
  live?: ProxyClass;
  errors: Problem[];
  warning?: Problem;
}

function canSave({ mayWrite }: PreviewContext, live: ProxyClass | undefined): Promise<boolean> {
  return live ? mayWrite("update", live.metadata.name) : mayWrite("create");
}

async function dryRun(ctx: PreviewContext, draft: Draft, attempt = 1): Promise<Omit<DryRun, "sent">> {
  const live = await ctx.classEdits.read(draft.proxyClass.metadata.name);
  if (live && isDeleting(live)) {
    const message = "This class is being deleted. Wait until it is gone, then create it again.";
    return { draft, live, errors: [problemWithClass(draft, "BeingDeleted", message)] };
  }
  if (ctx.kubeIsCaller && !(await canSave(ctx, live))) {
    const message =
      "You may not save this class, so the API server and its admission policies have not checked it.";
    return { draft, live, errors: [], warning: problemWithClass(draft, "NoDryRun", message) };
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
    return { draft, live, errors: refusalProblemsOf(error, draft) };
  }
}

const staleMessages = {
  edit: "The class has changed since this resourceVersion, so a save will be refused. Start from the current class, or remove this line to overwrite it.",
  deletion:
    "The class has been deleted since this resourceVersion, so a save will be refused. Remove this line to create it again.",
};

function staleWarnings({ classEdits }: PreviewContext, { draft, live }: DryRun): Problem[] {
  const overwritten = changeUndoneBy(draft.proxyClass, live, classEdits);
  if (!overwritten) return [];
  const message = staleMessages[overwritten];
  return [draft.locate({ field: ["metadata", "resourceVersion"], reason: "StaleVersion", message })];
}

async function tryDrafts(ctx: PreviewContext, drafts: Draft[]): Promise<{ dryRuns: DryRun[]; plan: Plan }> {
  const dryRuns = await pLimit(concurrentDryRuns).map(drafts, async (draft) => ({
    sent: draft.proxyClass,
    ...(await dryRun(ctx, draft)),
  }));
  const accepted = dryRuns.filter(({ errors }) => errors.length === 0).map(({ draft }) => draft);
  const plan = await planDrafts(ctx, accepted);
  plan.warnings.unshift(...(await podAdmissionWarnings(ctx.kube, ctx.observer.namespace, accepted, plan)));
  return { dryRuns, plan };
}

/** The `planHash` that a preview of the draft would give now, with `live` as the class that it replaces. */
export async function currentPlanHash(
  ctx: PreviewContext,
  draft: Draft,
  live: ProxyClass | undefined,
): Promise<string> {
  const { plan } = await tryDrafts(ctx, [draft]);
  return planHashOf(ctx, draft.proxyClass, live, plan);
}

async function summarize(ctx: PreviewContext, { sent, draft: { proxyClass }, live }: DryRun, plan: Plan) {
  const { name } = proxyClass.metadata;
  const maySave = await canSave(ctx, live);
  return {
    name,
    action: actionFor(proxyClass, live),
    resourceVersion: live?.metadata.resourceVersion ?? null,
    before: live ? await ctx.worker.run("yaml", live) : "",
    after: await ctx.worker.run("yaml", proxyClass),
    canSave: maySave,
    // The hash covers objects that the caller may not see, and would let a reader test guesses at their names.
    planHash: maySave ? planHashOf(ctx, sent, live, plan) : null,
  };
}

/** Returns the full preview. The caller must remove what its reader may not see. */
export async function previewDrafts(ctx: PreviewContext, reading: Reading): Promise<Preview> {
  const { dryRuns, plan } = await tryDrafts(ctx, reading.drafts);
  const errors = [...reading.errors, ...dryRuns.flatMap((run) => run.errors), ...plan.errors];
  const diffs = await ctx.worker.run("diffs", plan.affected);
  return {
    valid: errors.length === 0,
    errors,
    warnings: [
      ...dryRuns.flatMap((run) => staleWarnings(ctx, run)),
      ...dryRuns.flatMap(({ warning }) => warning ?? []),
      ...plan.warnings,
    ],
    classes: await Promise.all(dryRuns.map((run) => summarize(ctx, run, plan))),
    affected: plan.affected.map((proxy, at) => ({ ...proxy, diff: diffs[at] ?? "" })),
    paused: plan.paused,
    restarts: plan.affected.some(({ restarts }) => restarts),
    hasHiddenAffected: false,
    hasHiddenInterrupts: false,
  };
}
