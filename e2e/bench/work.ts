import { median, range } from "es-toolkit";

export interface Plan {
  /** Smaller sizes, to see that the benchmark works. It gives no verdicts. */
  quick: boolean;
  runs: number;
}

export interface Figure {
  label: string;
  unit: "s" | "ms" | "MB" | "×" | "%" | "";
  /** One for each run. */
  samples: number[];
  /** A contestant was stopped before it had finished. */
  lowerBound?: boolean;
}

export interface Panel {
  title: string;
  bars: Figure[];
}

export interface Row {
  work: string;
  target: string;
  figures: Figure[];
  /** Undefined for a row that only informs, or whose rival could not run. */
  met?: boolean;
  panels?: Panel[];
}

export interface Work {
  name: string;
  measure(plan: Plan): Promise<Row[]>;
}

export const figure = (
  label: string,
  unit: Figure["unit"],
  samples: number[],
  lowerBound = false,
): Figure => ({
  label,
  unit,
  samples,
  lowerBound,
});

/** Run by run, so that a slow spell of the machine bears on both sides. */
export function ratio(label: string, above: Figure, below: Figure): Figure {
  const samples = above.samples.map((sample, run) => sample / (below.samples[run] ?? Number.NaN));
  return figure(label, "×", samples, above.lowerBound);
}

export const typical = ({ samples }: Figure): number => median(samples);

export async function eachRun<T>({ runs }: Plan, measure: (run: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (const run of range(runs)) results.push(await measure(run));
  return results;
}

/** Progress goes to stderr, so that stdout is the report alone. */
export function progress(message: string): void {
  console.error(`[${Math.round(process.uptime())} s] ${message}`);
}
