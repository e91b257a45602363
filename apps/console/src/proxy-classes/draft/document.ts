// The form has no state of its own: it reads and edits the draft's YAML, and so loses nothing that it cannot show.

import {
  type FieldPath,
  isNull,
  needsQuotes,
  parseDocuments,
  portableDocument,
  portableText,
} from "@taildeck/reconcile/browser";
import { attempt } from "es-toolkit";
import {
  type Document,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  Pair,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from "yaml";

type Collection = YAMLMap | YAMLSeq;
type Shape = "scalar" | "list" | "map";
export type Edit = (document: Document) => void;

/** Parses the draft with every scalar kept as text, or returns why the form cannot edit it. */
export function openDocument(text: string): Document | string {
  const [, documents] = attempt(() => parseDocuments(text, new LineCounter()));
  if (!documents) return "The draft is not valid YAML.";
  const [document, another] = documents;
  if (another) return "The draft has several documents, and the form edits one.";
  if (!isMap(document?.contents) || scalarAt(document, ["kind"]) !== "ProxyClass")
    return "The draft is not a single ProxyClass.";
  let hasAliases = false;
  visit(document, {
    Alias() {
      hasAliases = true;
    },
  });
  return hasAliases ? "The draft has aliases, so an edit to one field could change others." : document;
}

export function applyEdit(text: string, edit: Edit): string {
  const document = openDocument(text);
  if (typeof document === "string") return text;
  edit(document);
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function isUnset(node: unknown): boolean {
  return (
    node == null ||
    (isScalar(node) && isNull({ text: String(node.value), quoted: node.type !== Scalar.PLAIN }))
  );
}

export function textOf(node: unknown): string {
  return isScalar(node) && !isUnset(node) ? String(node.value) : "";
}

export function scalarAt(document: Document, path: FieldPath): string {
  return textOf(document.getIn(path, true));
}

export function lengthAt(document: Document, path: FieldPath): number {
  const node = document.getIn(path);
  return isSeq(node) ? node.items.length : 0;
}

export function pairsAt(document: Document, path: FieldPath): Pair[] {
  const node = document.getIn(path);
  return isMap(node) ? node.items : [];
}

/** A field is editable if it is unset or already has this shape, so that an edit overwrites nothing else. */
export function isEditableAs(document: Document, path: FieldPath, shape: Shape): boolean {
  const node = document.getIn(path, true);
  if (isUnset(node)) return path.length <= 1 || isEditableAs(document, path.slice(0, -1), parentShape(path));
  return { scalar: isScalar(node), list: isSeq(node), map: isMap(node) }[shape];
}

function parentShape(path: FieldPath): "list" | "map" {
  return typeof path.at(-1) === "number" ? "list" : "map";
}

function collectionAt(document: Document, path: FieldPath, shape: "list" | "map"): Collection {
  const existing = document.getIn(path, true);
  if (isMap(existing) || isSeq(existing)) {
    // Otherwise `spec: {}` would grow into one long line.
    if (existing.items.length === 0) existing.flow = false;
    return existing;
  }
  const created = shape === "list" ? new YAMLSeq() : new YAMLMap();
  put(document, path, created);
  return created;
}

/** Replaces a field's value, and keeps the comments around it. */
function put(document: Document, path: FieldPath, node: Scalar | Collection): void {
  const previous = document.getIn(path, true);
  const key = path.at(-1);
  const parent = collectionAt(document, path.slice(0, -1), parentShape(path));
  if (isScalar(previous))
    Object.assign(node, { comment: previous.comment, commentBefore: previous.commentBefore });
  parent.set(isMap(parent) ? textNode(String(key)) : key, node);
}

/** Makes a scalar that every version of YAML reads as a string. */
export function textNode(text: string): Scalar {
  const quoted = needsQuotes(text) || text.trim() === "";
  return Object.assign(new Scalar(text), { type: quoted ? Scalar.QUOTE_DOUBLE : Scalar.PLAIN });
}

/** Makes an unquoted scalar, for a number or a boolean. */
export function plainNode(text: string): Scalar {
  return isNull({ text, quoted: false })
    ? textNode(text)
    : Object.assign(new Scalar(text), { type: Scalar.PLAIN });
}

/** The CRD takes a quantity as a whole number or as text, so kubectl needs `0.5` in quotes. */
export function quantityNode(text: string): Scalar {
  return /^(0|[1-9]\d{0,14})$/.test(text) ? plainNode(text) : textNode(text);
}

export function setField(path: FieldPath, node: Scalar): Edit {
  return (document) => put(document, path, node);
}

/** Removes the parents that become empty too, because `pod: {}` erases the operator's priority class. */
export function removeField(path: FieldPath): Edit {
  return (document) => {
    if (!document.hasIn(path)) return;
    document.deleteIn(path);
    prune(document, path.slice(0, -1));
  };
}

function prune(document: Document, path: FieldPath): void {
  const isRow = typeof path.at(-1) === "number";
  if (path.length > 1 && !isRow && lengthAt(document, path) + pairsAt(document, path).length === 0)
    removeField(path)(document);
}

/** A draft's scalars are all text, so the data is serialised and parsed again to match. */
function nodeOf(data: object): unknown {
  const node = parseDocuments(portableText(portableDocument(data)), new LineCounter())[0]?.contents;
  return isMap(node) ? Object.assign(node, { flow: false }) : node;
}

export function addItem(path: FieldPath, item: string | object): Edit {
  return (document) => {
    const list = collectionAt(document, path, "list");
    if (isSeq(list)) list.add(typeof item === "string" ? textNode(item) : nodeOf(item));
  };
}

// A map's entries are addressed by position, because a key may be empty or repeated while it is being typed.

export function addPair(path: FieldPath): Edit {
  return (document) =>
    void collectionAt(document, path, "map").items.push(new Pair(textNode(""), textNode("")));
}

export function setPair(path: FieldPath, index: number, part: "key" | "value", node: Scalar): Edit {
  return (document) => {
    const pair = pairsAt(document, path)[index];
    if (!pair) return;
    const previous = pair[part];
    pair[part] = isScalar(previous) ? Object.assign(previous, { value: node.value, type: node.type }) : node;
  };
}

export function removePair(path: FieldPath, index: number): Edit {
  return (document) => {
    pairsAt(document, path).splice(index, 1);
    prune(document, path);
  };
}
