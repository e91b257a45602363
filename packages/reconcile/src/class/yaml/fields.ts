import { isMap, isScalar, isSeq, type YAMLMap, type YAMLSeq } from "yaml";
import type { FieldSchema } from "../../crds/json-schema.ts";
import { type FieldPath, type Finding, formatFieldPath } from "../problem.ts";
import { isNull, quote, readKey, readWord } from "./scalars.ts";
import { offsetOf, type Tree, type Value, wordOf } from "./tree.ts";
import { adviseOnUnknownField } from "./unknown-field.ts";

/** Reading stops after this many errors, since more would not help and the advice for each is slow to find. */
export const maxErrors = 50;

/** Turns one object's YAML nodes into plain data, letting the schema say what each of them has to be. */
export class FieldReader {
  readonly errors: Finding[] = [];
  /** Where each field that was read stands, by its formatted path. */
  readonly offsets = new Map<string, number>();
  readonly #tree: Tree;
  readonly #root: FieldSchema;
  readonly #skipped: ReadonlySet<string>;

  /** `skipped` are the paths of fields to pass over, whatever they hold. */
  constructor(tree: Tree, root: FieldSchema, skipped: ReadonlySet<string>) {
    this.#tree = tree;
    this.#root = root;
    this.#skipped = skipped;
  }

  /** What could not be read is missing from the result, and listed in `errors`. */
  read(object: YAMLMap): Record<string, unknown> {
    this.offsets.set("", offsetOf(object));
    return this.#readMapping(object, this.#root, []);
  }

  #fail(field: FieldPath, reason: string, complaint: string): undefined {
    this.errors.push({ field, reason, message: `${formatFieldPath(field)} ${complaint}` });
  }

  #readValue(node: Value | undefined, schema: FieldSchema, field: FieldPath): unknown {
    if (isEmpty(node)) {
      const fix =
        schema.type === "string" ? 'write "" for empty text, or remove it' : "give it one, or remove it";
      return this.#fail(field, "MissingValue", `has no value; ${fix}`);
    }
    if (schema.type === "object" && isMap(node)) return this.#readMapping(node, schema, field);
    if (schema.items && isSeq(node)) return this.#readList(node, schema.items, field);
    if (schema.type === "object" || schema.items || !isScalar(node)) {
      return this.#fail(field, "WrongType", `must be ${describeSchema(schema)}, not ${describeNode(node)}`);
    }
    const reading = readWord(wordOf(node), schema);
    return "error" in reading ? this.#fail(field, "WrongType", reading.error) : reading.value;
  }

  #readList(list: YAMLSeq, schema: FieldSchema, parent: FieldPath): unknown[] {
    const items: unknown[] = [];
    for (const [index, item] of list.items.entries()) {
      if (this.errors.length >= maxErrors) break;
      const field = [...parent, index];
      this.offsets.set(formatFieldPath(field), offsetOf(item));
      items.push(this.#readValue(this.#tree.resolve(item), schema, field));
    }
    return items;
  }

  #readMapping(map: YAMLMap, schema: FieldSchema, parent: FieldPath): Record<string, unknown> {
    const { properties = {}, additionalProperties } = schema;
    const fields: [string, unknown][] = [];
    for (const [name, entry] of this.#tree.entries(map)) {
      if (this.errors.length >= maxErrors) break;
      const field = [...parent, name];
      const path = formatFieldPath(field);
      if (this.#skipped.has(path)) continue;
      this.offsets.set(path, entry.offset);
      const node = this.#tree.resolve(entry.value);
      const known = Object.hasOwn(properties, name) ? properties[name] : undefined;

      if (additionalProperties) {
        const key = readKey(entry.key);
        if ("error" in key) this.#fail(field, "WrongType", `has a key that ${key.error}`);
        else fields.push([name, this.#readValue(node, additionalProperties, field)]);
      } else if (!known) {
        const advice = adviseOnUnknownField(name, parent, Object.keys(properties), this.#root);
        this.#fail(field, "UnknownField", `is not a field of a ProxyClass. ${advice}`);
      } else if (!isEmpty(node)) {
        // As for the API server, a field without a value is one that is not set.
        fields.push([name, this.#readValue(node, known, field)]);
      }
    }
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }
}

export function isEmpty(node: Value | undefined): boolean {
  return node === undefined || (isScalar(node) && isNull(wordOf(node)));
}

function describeSchema({ type }: FieldSchema): string {
  const names = {
    object: 'a mapping of "key: value" lines',
    array: 'a list, each item starting with "- "',
    string: "text",
    integer: "a whole number",
    boolean: "true or false",
  };
  return type ? names[type] : "a quantity, such as 100m or 128Mi";
}

export function describeNode(node: Value | undefined): string {
  if (isScalar(node)) return quote(wordOf(node).text);
  return isSeq(node) ? "a list" : "a mapping";
}
