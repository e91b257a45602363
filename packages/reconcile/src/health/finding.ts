import { minBy, truncate } from "es-toolkit/compat";
import type { Clock, Reading } from "./evidence.ts";
import type { Status } from "./health.ts";
import type { Reason } from "./reasons.ts";

export interface Problem {
  reason: Reason;
  message: string;
  fix: string;
}

/** The lists of a tailnet that are read separately. */
export type Source = "devices" | "services" | "hosts" | "routes";

export interface Finding extends Problem {
  status: Status;
  /** When the fault began, if the evidence says. */
  since?: string;
  /** A newer reading of this list would confirm or clear the finding. */
  awaits?: Source;
  /** The fault lasts until the operator acts, which a pause keeps it from doing. */
  needsOperator?: boolean;
}

export function down(problem: Problem & Pick<Finding, "since" | "awaits" | "needsOperator">): Finding {
  return { ...problem, status: "Down" };
}

export function degraded(problem: Problem & Pick<Finding, "since">): Finding {
  return { ...problem, status: "Degraded" };
}

export function unknown(problem: Problem): Finding {
  return { ...problem, status: "Unknown" };
}

export function healthy(message: string): Finding {
  return { status: "Healthy", reason: "Healthy", message, fix: "" };
}

export const correctTheSpec = "Correct what the message names. The operator changes nothing until then.";

export function invalidSpec(kind: string, violations: string[]): Finding | undefined {
  if (violations.length === 0) return undefined;
  return down({
    reason: `Invalid${kind}`,
    message: `The ${kind} is invalid: ${quoted(violations.join("; ").replaceAll("\n", "; "))}`,
    fix: correctTheSpec,
  });
}

/**
 * Makes the finding for a step that should finish by itself. It is Progressing for the grace period, and then Down.
 * `stuck` replaces the reason and the message from then on.
 */
export function waiting(
  clock: Clock,
  startedAt: number,
  { stuck, ...problem }: Problem & Pick<Finding, "needsOperator"> & { stuck?: Partial<Omit<Problem, "fix">> },
): Finding {
  const since = startedAt ? new Date(startedAt).toISOString() : undefined;
  return clock.now - startedAt < clock.graceMs
    ? { ...problem, status: "Progressing", fix: "", since }
    : down({ ...problem, ...stuck, since });
}

export function waitingForOperator(clock: Clock, startedAt: number, task: string): Finding {
  return waiting(clock, startedAt, {
    reason: "WaitingForOperator",
    message: `Waiting for the operator to ${task}.`,
    stuck: {
      reason: "OperatorNotResponding",
      message: `The operator has yet to ${task}, which takes it seconds when all is well.`,
    },
    fix: "Check that the operator's Pod is running, and search its log for this object's name.",
    needsOperator: true,
  });
}

/** Makes the finding for a `claim` that cannot be checked, because the reading is absent or older than the cluster's last change. */
export function unconfirmed(
  clock: Clock,
  changedAt: number,
  reading: Reading<unknown>,
  source: Source,
  claim: string,
): Finding {
  const cause = reading?.unreadable;
  if (cause) return unknown({ ...cause, message: `Cannot confirm that ${claim}. ${cause.message}` });
  return {
    status: clock.now - changedAt < clock.graceMs ? "Progressing" : "Unknown",
    reason: "AwaitingTailnet",
    message: `Asking the tailnet whether ${claim}.`,
    fix: "",
    awaits: source,
  };
}

/** Whether traffic passes a hop with this finding. The answer is null if nobody can tell. */
export function passes(finding: Finding | undefined): boolean | null {
  if (!finding || finding.status === "Degraded") return true;
  return finding.status === "Unknown" || finding.awaits ? null : false;
}

// Progressing comes before Unknown here, because a step that is under way explains more than a gap in the evidence.
const ranks: Record<Status, number> = { Down: 0, Degraded: 1, Progressing: 2, Unknown: 3, Healthy: 5 };

/** Picks the finding to report, which is the most severe one, and the first among equals. */
export function mostSevere(findings: (Finding | undefined)[]): Finding | undefined {
  return minBy(
    findings.filter((finding) => finding !== undefined),
    ({ status, awaits }) => (awaits ? 4 : ranks[status]),
  );
}

/** Turns Down into Degraded, for a fault that leaves some traffic flowing. */
export function atWorstDegraded(finding: Finding): Finding {
  return finding.status === "Down" ? { ...finding, status: "Degraded" } : finding;
}

/** Combines the findings of ports or paths. One that is dead is an outage only if all are. */
export function worstOfParallel(findings: (Finding | undefined)[]): Finding | undefined {
  const worst = mostSevere(findings);
  return worst && findings.some(passes) ? atWorstDegraded(worst) : worst;
}

/** A problem with the latest spec takes nothing down while an earlier one serves. */
export function degradedIfServing(
  finding: Finding | undefined,
  serving: boolean | null,
): Finding | undefined {
  if (finding?.status !== "Down" || serving === false) return finding;
  return { ...finding, status: "Degraded", message: `${finding.message} What was running keeps running.` };
}

export function withoutKeys(text: string): string {
  return text.replaceAll(/tskey-[\w-]+/g, "[redacted]");
}

/** Turns another program's text into a sentence of one line and limited length, without any key that it quotes. */
export function quoted(text: string | undefined): string {
  const line = withoutKeys(text || "no reason given").replaceAll(/\s+/g, " ");
  return truncate(line.trim(), { length: 600 }).replace(/\.?$/, ".");
}

/** Shortens a name or value that a user wrote. An annotation may hold 256 kB, and no valid name is longer than this. */
export function excerpt(text: string): string {
  return truncate(text, { length: 253 });
}

export function excerptOrNull(text: string | null | undefined): string | null {
  return text === null || text === undefined ? null : excerpt(text);
}

/** Lists the first few names, and says how many more there are. */
export function listed(names: string[], limit = 5): string {
  const shown = names.slice(0, limit).map(excerpt).join(", ");
  return names.length > limit ? `${shown} and ${names.length - limit} more` : shown;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
