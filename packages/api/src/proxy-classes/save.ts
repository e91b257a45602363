import { isKubeError } from "@taildeck/kube";
import type { Problem } from "@taildeck/reconcile/class";
import type { Draft } from "@taildeck/reconcile/class/yaml";
import { type ProxyClass, proxyClasses } from "@taildeck/reconcile/crds";
import { isDeleting } from "@taildeck/reconcile/kubernetes";
import { TRPCError } from "@trpc/server";
import { conflict, preconditionFailed, tooLarge, unprocessable } from "../common/errors.ts";
import { revisionInputOf } from "../history/class-edits.ts";
import { planDrafts } from "../preview/plan.ts";
import { currentPlanHash } from "../preview/preview.ts";
import {
  actionFor,
  changeUndoneBy,
  problemWithClass,
  refusalProblemsOf,
  writeClass,
} from "../preview/write.ts";
import type { CallerContext } from "../runtime/context.ts";
import type { Saved } from "../shapes/proxy-class.ts";
import { readDrafts } from "../worker/jobs.ts";
import { previewContextOf } from "./caller-preview.ts";

/** The operator writes a class's status after each edit, and may do so between our read and our write. */
const attempts = 10;
const problemsShown = 10;

interface SaveRequest {
  name: string;
  yaml: string;
  resourceVersion?: string;
  planHash?: string;
  create?: boolean;
  restoredFrom?: number;
}

function invalid(problems: Problem[]): TRPCError {
  const lines = problems
    .slice(0, problemsShown)
    .map(({ line, message }) => (line ? `line ${line}: ${message}` : message));
  if (problems.length > problemsShown) lines.push(`The preview lists all ${problems.length} errors.`);
  return problems[0]?.reason === "TooLarge" ? tooLarge(lines.join("\n")) : unprocessable(lines.join("\n"));
}

async function onlyDraftIn({ worker }: CallerContext, { name, yaml }: SaveRequest): Promise<Draft> {
  const { drafts, errors } = await readDrafts(worker, yaml);
  const [draft] = drafts;
  if (!draft || errors.length > 0) throw invalid(errors);
  if (drafts.length > 1) {
    const message = `The YAML holds ${drafts.length} classes, and a save takes one. Save each under its own name.`;
    throw invalid([{ reason: "SeveralClasses", message }]);
  }
  if (draft.proxyClass.metadata.name !== name) {
    const message = `metadata.name must be "${name}", the class being saved. A class cannot be renamed: create another.`;
    throw invalid([problemWithClass(draft, "WrongName", message)]);
  }
  return draft;
}

function refuseConflicts(
  { classEdits }: CallerContext,
  request: SaveRequest,
  draft: Draft,
  live?: ProxyClass,
) {
  const { name, create } = request;
  if (live && isDeleting(live))
    throw conflict(`ProxyClass "${name}" is being deleted. Wait until it is gone, then create it again.`);
  if (create) {
    if (live) throw conflict(`ProxyClass "${name}" already exists. Choose another name, or edit that one.`);
    return;
  }
  if (!changeUndoneBy(draft.proxyClass, live, classEdits, request.resourceVersion)) return;
  // A version in the YAML counts whatever the request gives, so that is the one to change.
  const field = draft.proxyClass.metadata.resourceVersion
    ? "metadata.resourceVersion in the YAML"
    : "resourceVersion";
  throw conflict(
    live
      ? `ProxyClass "${name}" has changed since you read it, and nothing was saved. Compare your draft with the current class, then set ${field} to "${live.metadata.resourceVersion}".`
      : `ProxyClass "${name}" has been deleted since you read it. Save without a resourceVersion to create it again.`,
  );
}

async function trySave(ctx: CallerContext, request: SaveRequest, draft: Draft): Promise<Saved | "raced"> {
  const { access, caller, classEdits, observer, kube, store } = ctx;
  const { name, planHash, restoredFrom } = request;
  const live = await classEdits.read(name);
  await (live && !request.create
    ? access.require("update", proxyClasses, { name })
    : access.require("create", proxyClasses));
  refuseConflicts(ctx, request, draft, live);
  const isHeldToPlan = planHash && actionFor(draft.proxyClass, live) !== "unchanged";
  if (isHeldToPlan && planHash !== (await currentPlanHash(previewContextOf(ctx), draft, live))) {
    throw preconditionFailed(
      `The cluster or the draft has changed since the preview, so saving ProxyClass "${name}" would not do what it showed. Nothing was saved. Preview it again.`,
    );
  }

  await store.requireWritable();
  let stored: ProxyClass;
  try {
    stored = await writeClass(kube, draft.proxyClass, live);
  } catch (error) {
    if (isKubeError(error, 409)) return "raced";
    throw invalid(refusalProblemsOf(error, draft));
  }
  // The action is judged by what the server stored, which includes its defaults.
  const action = actionFor(stored, live);
  const input = revisionInputOf(stored, { author: caller.identity.username, source: "console" });
  const revision =
    action === "unchanged" ? undefined : store.revisions.record({ ...input, restoredFrom, created: !live });
  observer.cluster.proxyClasses.wrote(stored);
  return {
    name,
    action,
    resourceVersion: String(input.resourceVersion),
    revision: (await revision) ?? null,
  };
}

async function save(ctx: CallerContext, request: SaveRequest): Promise<Saved> {
  const { name } = request;
  // This is checked first, so that a caller who may neither create nor update cannot learn whether the class exists.
  if (!(await ctx.access.can("create", proxyClasses)))
    await ctx.access.require("update", proxyClasses, { name });
  const draft = await onlyDraftIn(ctx, request);
  const { errors } = await planDrafts(ctx, [draft]);
  if (errors.length > 0) throw invalid(errors);
  return ctx.limits.classWrites.run(name, async () => {
    for (let attempt = 0; attempt < attempts; attempt++) {
      const saved = await trySave(ctx, request, draft);
      if (saved !== "raced") return saved;
    }
    throw conflict(`ProxyClass "${name}" keeps changing, and nothing was saved. Try again.`);
  });
}

/** Writes an audit entry if `change` is denied or meets a conflict, and rethrows the error. */
export async function auditRefusal<T>(
  { store, caller, limits }: CallerContext,
  attempt: { action: "create" | "update" | "rollback" | "delete"; proxyClass: string },
  change: Promise<T>,
): Promise<T> {
  try {
    return await change;
  } catch (error) {
    const code = error instanceof TRPCError ? error.code : undefined;
    if (code === "FORBIDDEN" || code === "CONFLICT") {
      limits.rate.count(caller.identity.username, "refused changes");
      const outcome = code === "FORBIDDEN" ? "denied" : "conflict";
      await store.audit.record({ ...attempt, actor: caller.identity.username, outcome });
    }
    throw error;
  }
}

export function saveClass(ctx: CallerContext, request: SaveRequest): Promise<Saved> {
  const edit = request.create ? "create" : "update";
  const action = request.restoredFrom === undefined ? edit : "rollback";
  const saving = ctx.limits.plan(ctx.caller.identity.username, () => save(ctx, request));
  return auditRefusal(ctx, { action, proxyClass: request.name }, saving);
}
