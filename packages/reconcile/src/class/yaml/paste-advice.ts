import type { Problem } from "../problem.ts";

/** Copying from a web page or a chat leaves these behind, and the parser's errors do not name them. */
const leftovers = [
  { mark: /^\s*```/, advice: "This line is a Markdown code fence: remove it." },
  {
    mark: /(?! )[\p{Zs}\u200b]/u,
    advice:
      "This line has a no-break or other unusual space, which YAML takes for a letter: type a plain one.",
  },
];

export function withPasteAdvice(errors: Problem[], text: string): Problem[] {
  const lastLine = Math.max(0, ...errors.map(({ line = 0 }) => line));
  const lines = text.split(/\r\n?|\n/, lastLine);
  return errors.map((error) => {
    const leftover = leftovers.find(({ mark }) => mark.test(lines[(error.line ?? 0) - 1] ?? ""));
    return leftover ? { ...error, message: `${leftover.advice} ${error.message}` } : error;
  });
}
