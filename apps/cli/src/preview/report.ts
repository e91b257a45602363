import type { AffectedProxy, Preview } from "@taildeck/api/shapes";
import type { Problem } from "@taildeck/reconcile/class";
import { plural } from "@taildeck/reconcile/health";
import { sumBy } from "es-toolkit";
import { truncate } from "es-toolkit/compat";
import { fenced, nameOf, oneLine, paragraphs, table } from "../inspect/text.ts";

/** Together these keep the Markdown within GitHub's 65,536 characters for a comment. */
const markdownLimits = { problems: 8_000, proxies: 40, diffs: 5, diff: 4_000, cell: 300 };

const outcomes = { create: "is new", update: "changes", unchanged: "is unchanged" };

function verdictOf({ valid, errors, affected, paused }: Preview): string {
  if (!valid) return `Not valid: ${plural(errors.length, "error")}.`;
  const restarting = affected.filter(({ restarts }) => restarts);
  const pods = sumBy(restarting, ({ replicas }) => replicas);
  const proxies = affected.length === 1 ? "1 proxy" : `${affected.length} proxies`;
  if (affected.length === 0)
    return `Valid. No proxy would change${paused.length ? " until a pause ends" : ""}.`;
  return `Valid. ${proxies} would change, and ${pods ? plural(pods, "Pod") : "no Pod"} would restart.`;
}

/** Formats problems as compilers do, which editors and CI systems link to the line. */
function problemsOf({ errors, warnings }: Preview, file: string): string {
  const lineOf = (level: string) => (problem: Problem) =>
    oneLine(
      `${[file, problem.line, problem.column].filter(Boolean).join(":")}: ${level}: ${problem.message} (${problem.reason})`,
    );
  return [...errors.map(lineOf("error")), ...warnings.map(lineOf("warning"))].join("\n");
}

const classesOf = ({ classes, paused }: Preview): string[] => [
  ...classes.map(({ name, action }) => `ProxyClass ${name} ${outcomes[action]}.`),
  ...paused.map((parent) => `${nameOf(parent)} is paused, and gets the change when it is resumed.`),
];

const columns = ["Proxy", "For", "Restarts", "Interrupts"];

function rowOf({ name, parent, restarts, replicas, interrupts }: AffectedProxy): string[] {
  const interrupted = interrupts.slice(0, 3).map(nameOf).join(", ") || "-";
  const more = interrupts.length > 3 ? ` and ${interrupts.length - 3} more` : "";
  return [name, nameOf(parent), restarts ? plural(replicas, "Pod") : "no", interrupted + more];
}

/** One diff for each set of proxies in which the same lines change. */
function diffsOf({ affected }: Preview): { title: string; diff: string }[] {
  const changedLines = ({ diff }: AffectedProxy) => diff.match(/^[+-](?!\+\+ |-- ).*/gm)?.join("\n");
  return [...Map.groupBy(affected, changedLines).values()].flatMap(([first, ...alike]) => {
    const others = alike.length ? `, and ${alike.length} more alike` : "";
    return first ? { title: `StatefulSet ${first.name}${others}`, diff: first.diff.trimEnd() } : [];
  });
}

export function asText(preview: Preview, file: string): string {
  const headings = columns.map((column) => column.toUpperCase());
  return paragraphs(
    classesOf(preview).join("\n"),
    problemsOf(preview, file),
    preview.affected.length > 0 && table([headings, ...preview.affected.map(rowOf)]),
    ...diffsOf(preview).map(({ title, diff }) => `${title}:\n${diff}`),
    verdictOf(preview),
  );
}

/** Kubernetes names cannot contain markup. All other text that a user wrote is put in code blocks. */
export function asMarkdown(preview: Preview, file: string): string {
  const { problems, proxies, diffs, diff: diffLength, cell } = markdownLimits;
  const findings = [...classesOf(preview), problemsOf(preview, file)].join("\n").trim();
  const rows = [columns, columns.map(() => "---"), ...preview.affected.slice(0, proxies).map(rowOf)];
  const allDiffs = diffsOf(preview);
  return paragraphs(
    `### ProxyClass preview\n\n**${verdictOf(preview)}**`,
    findings && fenced("text", truncate(findings, { length: problems })),
    preview.affected.length > 0 &&
      rows.map((row) => `| ${row.map((text) => truncate(text, { length: cell })).join(" | ")} |`).join("\n"),
    ...allDiffs
      .slice(0, diffs)
      .map(({ title, diff }) =>
        paragraphs(
          `<details><summary>${title}</summary>`,
          fenced("diff", truncate(diff, { length: diffLength })),
          "</details>",
        ),
      ),
    (preview.affected.length > proxies || allDiffs.length > diffs) &&
      "This is cut short. `--output text` has every proxy and diff.",
  );
}
