import { isPlainObject, omit } from "es-toolkit";
import { Document, Scalar, visit } from "yaml";
import { sortedEntries } from "../../common/sorting.ts";
import { type ProxyClass, proxyClasses } from "../../crds/proxy-class.ts";
import type { StringMap } from "../../kubernetes/types.ts";
import { needsQuotes } from "./scalars.ts";

export const lastAppliedAnnotation = "kubectl.kubernetes.io/last-applied-configuration";

/** YAML 1.1 forbids these or breaks lines at them, and the library would write them as they are. */
const needsEscape = /[\x7f-\x9f\u2028\u2029\ufeff\ufffd-\uffff]/g;

/** YAML with sorted keys, so that equal data gives equal text. */
export function toYaml(value: unknown): string {
  return portableText(portableDocument(value, { sortMapEntries: true }));
}

export function portableDocument(value: unknown, { sortMapEntries = false } = {}): Document {
  return new Document(value, { aliasDuplicateObjects: false, sortMapEntries, compat: "yaml-1.1" });
}

/** Text that YAML 1.1 and 1.2 read alike. */
export function portableText(document: Document): string {
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value !== "string") return;
      // As a block, text that starts with white space can lose some of it, and kubectl refuses a leading tab.
      if (/^\s/.test(scalar.value) || needsQuotes(scalar.value) || scalar.value.match(needsEscape))
        scalar.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true })
    .replace(needsEscape, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** What a person wrote, without status or anything that the server or kubectl added. */
export function cleanProxyClass({ metadata, spec }: ProxyClass): ProxyClass {
  const { name, labels = {}, annotations = {} } = metadata;
  const maps: Record<string, StringMap> = { labels, annotations: omit(annotations, [lastAppliedAnnotation]) };
  const filled = Object.entries(maps).filter(([, map]) => Object.keys(map).length > 0);
  return {
    apiVersion: proxyClasses.apiVersion,
    kind: proxyClasses.kind,
    metadata: { name, ...Object.fromEntries(filled) },
    spec,
  };
}

export function proxyClassYaml(proxyClass: ProxyClass): string {
  return toYaml(cleanProxyClass(proxyClass));
}

/** This text is equal for two classes exactly when their YAML is, and is many times cheaper to write. */
export function proxyClassJson(proxyClass: ProxyClass): string {
  return JSON.stringify(cleanProxyClass(proxyClass), (_, value) =>
    isPlainObject(value) ? Object.fromEntries(sortedEntries(value)) : value,
  );
}
