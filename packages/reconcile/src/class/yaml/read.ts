import { omit, once } from "es-toolkit";
import { isMap, isScalar, isSeq, LineCounter, type YAMLMap } from "yaml";
import { z } from "zod";
import { describeIssue } from "../../common/input-errors.ts";
import { labelMap, stringMap } from "../../crds/fields.ts";
import { toFieldSchema } from "../../crds/json-schema.ts";
import { type ProxyClass, proxyClasses, proxyClassSpec } from "../../crds/proxy-class.ts";
import { subdomainErrors } from "../metadata-rules.ts";
import { type FieldPath, type Finding, formatFieldPath, type Problem } from "../problem.ts";
import { annotationViolations, asFinding, labelViolations, validateProxyClass } from "../validate.ts";
import { type Draft, locatorOf, positionAt } from "./draft.ts";
import { describeNode, FieldReader, isEmpty, maxErrors } from "./fields.ts";
import { parseDocuments, tooLarge, UnreadableYamlError, yamlLimits } from "./parse.ts";
import { withPasteAdvice } from "./paste-advice.ts";
import { quote } from "./scalars.ts";
import { offsetOf, Tree, type Value, wordOf } from "./tree.ts";
import { lastAppliedAnnotation } from "./write.ts";

export interface Reading {
  drafts: Draft[];
  errors: Problem[];
}

const authoredClass = z.object({
  apiVersion: z.literal(proxyClasses.apiVersion, `must be ${proxyClasses.apiVersion}`),
  kind: z.literal(proxyClasses.kind, `must be ${proxyClasses.kind}`),
  metadata: z.object({
    name: z
      .string()
      .refine(
        (name) => subdomainErrors(name).length === 0,
        "must be at most 253 lower-case letters, digits, '-' or '.', and start and end with a letter or digit",
      ),
    labels: labelMap.optional(),
    annotations: stringMap.optional(),
    resourceVersion: z.string().optional(),
  }),
  spec: proxyClassSpec,
});
const authoredFields = once(() => toFieldSchema(authoredClass));

/** What `kubectl get -o yaml` adds, and the namespace, which the API server ignores on a cluster-wide object. */
const serverFields = new Set([
  "status",
  ...[
    "creationTimestamp",
    "deletionGracePeriodSeconds",
    "deletionTimestamp",
    "finalizers",
    "generation",
    "managedFields",
    "namespace",
    "ownerReferences",
    "selfLink",
    "uid",
  ].map((name) => `metadata.${name}`),
]);

/** Reads the classes in a text of one or more documents or Lists, with every check that needs no cluster. */
export function readProxyClasses(text: string): Reading {
  const { drafts, errors } = readText(text);
  return { drafts, errors: withPasteAdvice(errors, text) };
}

function readText(text: string): Reading {
  const lines = new LineCounter();
  try {
    const documents = parseDocuments(text, lines);
    const tree = new Tree(documents);
    const objects = documents.flatMap(({ contents }) => objectsIn(tree.resolve(contents), tree));
    if (objects.length > yamlLimits.documents)
      throw tooLarge(`has more than ${yamlLimits.documents} objects`);
    if (objects.length === 0) throw new UnreadableYamlError("Empty", "The YAML holds no ProxyClass.", 0);
    return readObjects(objects, tree, lines);
  } catch (error) {
    if (!(error instanceof UnreadableYamlError)) throw error;
    const { reason, message, offset } = error;
    return {
      drafts: [],
      errors: [{ reason, message, ...(offset !== undefined && positionAt(offset, lines.lineStarts)) }],
    };
  }
}

function textAt(object: YAMLMap, key: string, tree: Tree): string | undefined {
  const node = tree.resolve(tree.entries(object).get(key)?.value);
  return isScalar(node) ? wordOf(node).text : undefined;
}

function objectsIn(document: Value | undefined, tree: Tree): (Value | undefined)[] {
  if (isEmpty(document)) return [];
  if (!isMap(document) || !["List", "ProxyClassList"].includes(textAt(document, "kind", tree) ?? ""))
    return [document];
  const items = tree.resolve(tree.entries(document).get("items")?.value);
  if (!isSeq(items))
    throw new UnreadableYamlError(
      "WrongType",
      "A List needs a list of objects under items.",
      offsetOf(document),
    );
  return items.items.map((item) => tree.resolve(item));
}

function readObjects(objects: (Value | undefined)[], tree: Tree, lines: LineCounter): Reading {
  const drafts = new Map<string, Draft>();
  const errors: Problem[] = [];
  for (const object of objects) {
    if (errors.length >= maxErrors) break;
    const result = readObject(object, tree, lines);
    if (Array.isArray(result)) {
      errors.push(...result);
    } else if (drafts.has(result.proxyClass.metadata.name)) {
      const message = "A ProxyClass of this name stands earlier in the file. Rename or remove one of them.";
      errors.push(result.locate({ field: ["metadata", "name"], reason: "DuplicateName", message }));
    } else {
      drafts.set(result.proxyClass.metadata.name, result);
    }
  }
  return { drafts: [...drafts.values()], errors: errors.slice(0, maxErrors) };
}

function readObject(object: Value | undefined, tree: Tree, lines: LineCounter): Draft | Problem[] {
  const notAClass = (what: string) => [
    {
      reason: "NotAProxyClass",
      message: `This is ${what}, where an object of kind ProxyClass should be. Correct it, or move it to another file.`,
      ...positionAt(offsetOf(object), lines.lineStarts),
    },
  ];
  if (!isMap(object)) return notAClass(describeNode(object));
  const kind = textAt(object, "kind", tree);
  if (kind && kind !== proxyClasses.kind) return notAClass(`of kind ${quote(kind)}`);

  const reader = new FieldReader(tree, authoredFields(), serverFields);
  const data = reader.read(object);
  const source = { offsets: reader.offsets, lineStarts: lines.lineStarts };
  const locate = locatorOf((data.metadata as { name?: string } | undefined)?.name, source);

  const proxyClass = data as unknown as ProxyClass;
  const shapeErrors = [...reader.errors, ...schemaErrors(data, reader.errors)];
  const errors = shapeErrors.length > 0 ? shapeErrors : ruleErrors(proxyClass);
  if (errors.length > 0) {
    return errors
      .slice(0, maxErrors)
      .map(locate)
      .sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
  }
  const { metadata } = proxyClass;
  metadata.annotations &&= omit(metadata.annotations, [lastAppliedAnnotation]);
  return { proxyClass, source, locate };
}

/** Checks required fields, patterns and ranges. It skips the fields that could not be read. */
function schemaErrors(data: unknown, unread: Finding[]): Finding[] {
  if (unread.length >= maxErrors) return [];
  const unreadPaths = new Set(unread.map(({ field }) => formatFieldPath(field)));
  const issues = authoredClass.safeParse(data, { error: describeField }).error?.issues ?? [];
  return issues.slice(0, 2 * maxErrors).flatMap((issue) => {
    const field = issue.path as FieldPath;
    const path = formatFieldPath(field);
    return unreadPaths.has(path)
      ? []
      : { field, reason: "InvalidValue", message: `${path} ${issue.message}` };
  });
}

function describeField(issue: z.core.$ZodRawIssue): string | undefined {
  return issue.input === undefined ? "is required; add it" : describeIssue(issue);
}

function ruleErrors(proxyClass: ProxyClass): Finding[] {
  const { labels, annotations } = proxyClass.metadata;
  return [
    ...labelViolations("metadata.labels", labels),
    ...annotationViolations("metadata.annotations", annotations),
    ...validateProxyClass(proxyClass, { readyClasses: [] }),
  ].map(asFinding);
}
