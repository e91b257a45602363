// Taildeck reads more than kubectl does, such as `cpu: 0.5`, and a draft may hold a stale UID or resourceVersion.
// So a file is never the draft's own text: it is written anew from the classes, and takes only the comments along.

import {
  cleanProxyClass,
  type ProxyClass,
  parseDocuments,
  portableDocument,
  portableText,
  readProxyClasses,
} from "@taildeck/reconcile/browser";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, type Node } from "yaml";

const textOf = (node: unknown) => (isScalar(node) ? String(node.value) : undefined);

/** Serialises a node so that equal data compares equal, whether its scalars are typed or still text. */
const contentOf = (node: unknown) =>
  JSON.stringify(node, (_, value) => (typeof value === "object" ? value : String(value)));

function copyComments(from: unknown, to: unknown): void {
  if (!isNode(from) || !isNode(to)) return;
  const { comment, commentBefore, spaceBefore } = from;
  Object.assign(to, { comment, commentBefore, spaceBefore });
  if (isMap(from) && isMap(to)) {
    const pairs = new Map(from.items.map((pair) => [textOf(pair.key), pair]));
    for (const { key, value } of to.items) {
      const pair = pairs.get(textOf(key));
      copyComments(pair?.key, key);
      copyComments(pair?.value, value);
    }
  } else if (isSeq(from) && isSeq(to)) {
    const items = new Map(from.items.map((item) => [contentOf(item), item]));
    const isInStep = from.items.length === to.items.length;
    for (const [index, item] of to.items.entries())
      copyComments(isInStep ? from.items[index] : items.get(contentOf(item)), item);
  }
}

interface Source {
  node: unknown;
  /** Only a List's first item has the document, so that the comment at the top of the file is not repeated. */
  document?: Document;
}

/** Indexes the objects in the text by name. */
function sourcesIn(text: string): Map<unknown, Source> {
  const sources = parseDocuments(text, new LineCounter()).flatMap((document): Source[] => {
    const items = document.get("items");
    const nodes = isSeq(items) ? items.items : [document.contents];
    return nodes.map((node, index) => ({ node, document: index === 0 ? document : undefined }));
  });
  return new Map(
    sources.map((source) => [isMap(source.node) && source.node.getIn(["metadata", "name"]), source]),
  );
}

/** Writes the classes as YAML, with the comments that `text` has at the same fields. */
export function withCommentsOf(text: string, classes: ProxyClass[]): string {
  const sources = sourcesIn(text);
  const documents = classes.map((proxyClass) => {
    const document = portableDocument(proxyClass);
    const { node, document: source } = sources.get(proxyClass.metadata.name) ?? {};
    copyComments(node, document.contents);
    const contents = document.contents as Node;
    contents.spaceBefore = false;
    document.commentBefore = source?.commentBefore ?? null;
    document.comment = source?.comment ?? null;
    return portableText(document);
  });
  return documents.join("---\n");
}

/** Returns the draft as a file that kubectl can apply, or undefined if the draft has errors. */
export function fileOf(text: string): { filename: string; yaml: string } | undefined {
  const { drafts, errors } = readProxyClasses(text);
  if (errors.length > 0) return undefined;
  const classes = drafts.map(({ proxyClass }) => cleanProxyClass(proxyClass));
  const [first, second] = classes;
  const name = first && !second ? first.metadata.name : "proxy-classes";
  return { filename: `${name}.yaml`, yaml: withCommentsOf(text, classes) };
}
