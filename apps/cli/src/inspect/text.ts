/** Matches the characters that a terminal acts on instead of showing: control characters, and those that reorder or hide text. */
const invisible = /(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Replaces invisible characters with JSON's escapes, so that JSON output stays valid and keeps its meaning. */
export function printable(text: string): string {
  return text.replace(invisible, (character) =>
    character
      .split("")
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
      .join(""),
  );
}

/** Escapes line breaks too, so that text from a user's object cannot pose as a line of the report. */
export const oneLine = (text: string): string => printable(text).replaceAll("\n", "\\n");

export const asJson = (value: unknown): string => JSON.stringify(value, null, 2);

export function table(rows: string[][]): string {
  const lines = rows.map((row) => row.map(oneLine));
  const widths: number[] = [];
  for (const line of lines)
    for (const [column, { length }] of line.entries()) widths[column] = Math.max(widths[column] ?? 0, length);
  const padded = (line: string[]) => line.map((cell, column) => cell.padEnd(widths[column] ?? 0));
  return lines.map((line) => padded(line).join("   ").trimEnd()).join("\n");
}

/** A Markdown code block that nothing in the text can close. */
export function fenced(language: string, text: string): string {
  const longest = text.matchAll(/`+/g).reduce((most, [run]) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

/** Joins the texts with blank lines, and leaves out the empty ones. */
export function paragraphs(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}

export function nameOf({ kind, namespace, name }: { kind: string; namespace?: string | null; name: string }) {
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`;
}
