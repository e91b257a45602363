import { markdownTable } from "markdown-table";
import { type Figure, type Row, typical } from "./work.ts";

function digits(value: number): string {
  const precision = Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString("en", precision);
}

export function amountOf(figure: Figure): string {
  const { unit, samples, lowerBound } = figure;
  const [least, most] = [digits(Math.min(...samples)), digits(Math.max(...samples))];
  const value = digits(typical(figure)) + (["×", "%", ""].includes(unit) ? unit : ` ${unit}`);
  return `${lowerBound ? "over " : ""}${value}${least === most ? "" : ` (${least}–${most})`}`;
}

export const describe = (figure: Figure): string => `${figure.label}: ${amountOf(figure)}`;

const verdictOf = ({ met }: Row): string => (met === undefined ? "" : met ? "met" : "**missed**");

/** Markdown with a line for each figure, so that it reads well in a terminal too. */
export function tableOf(rows: Row[]): string {
  const lines = rows.flatMap((row) =>
    row.figures.map((figure, index) =>
      index ? ["", describe(figure), "", ""] : [row.work, describe(figure), row.target, verdictOf(row)],
    ),
  );
  return markdownTable([["Work", "Median (range)", "Target", ""], ...lines]);
}
