import { dump, type Node, visit } from "js-yaml";

const textOf = (key: Node): string => (key.kind === "scalar" ? key.value : "");

function sortKeys(node: Node): undefined {
  if (node.kind === "mapping") node.items.sort((a, b) => (textOf(a.key) < textOf(b.key) ? -1 : 1));
}

/**
 * YAML for people to compare, with sorted keys. A preview writes two StatefulSets for each proxy, and `toYaml`,
 * which is made for files that kubectl reads, would take four times as long.
 */
export function shownYaml(value: object): string {
  return dump(value, {
    lineWidth: -1,
    quoteStyle: "double",
    noRefs: true,
    skipInvalid: true,
    transform: (documents) => visit(documents, sortKeys),
  });
}
