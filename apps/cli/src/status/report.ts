import type { Notice, OperatorView, StatusCounts } from "@taildeck/observer/views";
import { type Health, type Reason, type Status, severity, statuses } from "@taildeck/reconcile/health";
import { ExitCode } from "../inspect/command.ts";
import { nameOf, oneLine, paragraphs, table } from "../inspect/text.ts";
import type { StatusOptions } from "./command.ts";

/** The fields that the rows of all kinds have. JSON output has each row in full, as the API returns it. */
export interface Item {
  kind: string;
  namespace?: string;
  name: string;
  tailnet?: string | null;
  replicas?: { ready: number; desired: number };
  health: Omit<Health, "since">;
}

export interface Report {
  context: string;
  operator: OperatorView;
  counts: StatusCounts;
  /** Worst first. */
  items: Item[];
  notices: Notice[];
}

const thresholds: Record<StatusOptions["failOn"], Status> = {
  down: "Down",
  degraded: "Degraded",
  unknown: "Unknown",
};

/** These reasons mean that a read failed. Missing credentials or scopes are left out, because they may be withheld on purpose. */
const failedReads: ReadonlySet<string> = new Set<Reason>([
  "AwaitingTailnet",
  "ClusterUnreadable",
  "DiagnosisFailed",
  "TailnetRateLimited",
  "TailnetSignInFailed",
  "TailnetUnreachable",
]);

export function exitCodeOf({ items }: Pick<Report, "items">, failOn: StatusOptions["failOn"]): ExitCode {
  if (items.some(({ health }) => severity(health.status) <= severity(thresholds[failOn])))
    return ExitCode.found;
  return items.some(({ health }) => failedReads.has(health.reason)) ? ExitCode.couldNotLook : ExitCode.fine;
}

function explained(heading: string, { message, fix }: Pick<Health, "message" | "fix">): string {
  // The messages are written for the console, but here this command read the cluster.
  const indented = (text: string) =>
    `  ${oneLine(text).replaceAll(/\b([Tt])he console\b/g, "$1his command")}`;
  return [oneLine(heading), indented(message), ...(fix ? [indented(`Fix: ${fix}`)] : [])].join("\n");
}

/** An item that is Unknown because of a notice is left out, since it would only repeat the notice. */
function causes({ items, notices }: Report): string[] {
  const isNoticed = ({ tailnet, health }: Item) =>
    health.status === "Unknown" &&
    notices.some((notice) => notice.reason === health.reason && notice.tailnet === tailnet);
  return items
    .filter((item) => item.health.status !== "Healthy" && !isNoticed(item))
    .map((item) => explained(`${nameOf(item)} is ${item.health.status}`, item.health));
}

export function asTable(report: Report): string {
  const { items, counts, notices } = report;
  const rows = items.map(({ kind, namespace, name, tailnet, replicas, health }) => [
    kind,
    namespace ?? "-",
    name,
    tailnet ?? "-",
    replicas ? `${replicas.ready}/${replicas.desired}` : "-",
    health.status,
    health.status === "Healthy" ? "" : health.reason,
  ]);
  const totals = statuses.filter((status) => counts[status]).map((status) => `${counts[status]} ${status}`);
  return paragraphs(
    rows.length > 0 &&
      table([["KIND", "NAMESPACE", "NAME", "TAILNET", "READY", "STATUS", "REASON"], ...rows]),
    causes(report).join("\n\n"),
    ...notices.map((notice) => explained(`Notice: ${notice.reason}`, notice)),
    totals.join(", ") || "Nothing here uses a tailnet.",
  );
}
