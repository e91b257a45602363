import { LineCounter } from "yaml";
import type { ProxyClass } from "../../crds/proxy-class.ts";
import { type FieldPath, type Finding, formatFieldPath, type Problem } from "../problem.ts";

/** Where the fields of one class stand in its text. It is plain data, so that it can pass between threads. */
export interface SourceMap {
  /** The offset of each field by its formatted path. The empty path is the class itself. */
  offsets: Map<string, number>;
  lineStarts: number[];
}

/** A ProxyClass that was read from YAML without errors. */
export interface Draft {
  /** Its metadata has only the name, labels, annotations and `resourceVersion`. */
  proxyClass: ProxyClass;
  source: SourceMap;
  /** Adds the line and column to a finding about one of the fields. */
  locate(finding: Finding): Problem;
}

export function positionAt(offset: number, lineStarts: number[]): Pick<Problem, "line" | "column"> {
  const { line, col } = Object.assign(new LineCounter(), { lineStarts }).linePos(offset);
  return { line, column: col };
}

/** Returns the field's offset or, if the text lacks the field, that of its nearest parent. */
function offsetOf(field: FieldPath, source: SourceMap): number {
  return source.offsets.get(formatFieldPath(field)) ?? offsetOf(field.slice(0, -1), source);
}

/** Messages quote the value, which can be as long as the file. */
function shorten(text: string): string {
  return text.length > 1000 ? `${text.slice(0, 500)}…${text.slice(-500)}` : text;
}

export function locatorOf(className: string | undefined, source: SourceMap): Draft["locate"] {
  return ({ field, reason, message }) => ({
    reason,
    message: shorten(message),
    proxyClass: className?.slice(0, 253),
    path: shorten(formatFieldPath(field)),
    ...positionAt(offsetOf(field, source), source.lineStarts),
  });
}

export function draftOf({ proxyClass, source }: Omit<Draft, "locate">): Draft {
  return { proxyClass, source, locate: locatorOf(proxyClass.metadata.name, source) };
}
