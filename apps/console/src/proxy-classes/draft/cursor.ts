const linePattern = /^(?<indent>[ -]*)(?:(?<key>[^\s:#]+):(?= |$))?/;

function readLine(line: string): { indent: number; key?: string } {
  const { indent = "", key } = linePattern.exec(line)?.groups ?? {};
  return { indent: indent.length, key };
}

/**
 * Returns the key of the last line and the keys that enclose it. It goes by indentation, because a draft that is
 * being typed seldom parses.
 */
export function keysAt(lines: string[]): { parents: string[]; key?: string } {
  const [current, ...above] = lines.map(readLine).toReversed();
  const parents: string[] = [];
  let depth = current?.indent ?? 0;
  for (const { indent, key } of above) {
    if (key === undefined || indent >= depth) continue;
    parents.unshift(key);
    depth = indent;
  }
  return { parents, key: current?.key };
}
