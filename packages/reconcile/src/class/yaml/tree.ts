import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type Node,
  type Scalar,
  visit,
  type YAMLMap,
} from "yaml";
import { tooLarge, UnreadableYamlError, yamlLimits } from "./parse.ts";
import { quote, type Word } from "./scalars.ts";

export type Value = Exclude<Node, Alias>;

export interface MapEntry {
  key: Word;
  /** Where the key stands. */
  offset: number;
  value: unknown;
}

export const offsetOf = (node: unknown): number => (node as Node | null)?.range?.[0] ?? 0;

const standardTag = /^tag:yaml\.org,2002:(str|map|seq)$/;

export function wordOf(scalar: Scalar): Word {
  return { text: String(scalar.value ?? ""), quoted: scalar.type !== "PLAIN" || scalar.tag !== undefined };
}

/** Resolves a file's aliases and merge keys, and stops once their expansion passes the size limit. */
export class Tree {
  readonly #targets = new Map<Alias, Value>();
  readonly #entries = new Map<YAMLMap, Map<string, MapEntry>>();
  #budget = 2 * yamlLimits.bytes;

  constructor(documents: Document[]) {
    for (const document of documents) this.#findAnchors(document);
  }

  /** Follows an alias. Every use of a node counts towards the size of the file, even if it has no text. */
  resolve(node: unknown): Value | undefined {
    const value = isAlias(node) ? this.#targets.get(node) : ((node ?? undefined) as Value | undefined);
    this.#spend(isScalar(value) ? wordOf(value).text.length : 0, node);
    return value;
  }

  /** A mapping's own entries and those that its `<<` brings in. */
  entries(map: YAMLMap): Map<string, MapEntry> {
    const entries = this.#entries.get(map) ?? this.#collectEntries(map);
    this.#entries.set(map, entries);
    for (const key of entries.keys()) this.#spend(key.length, map);
    return entries;
  }

  #spend(characters: number, node: unknown): void {
    this.#budget -= characters + 2;
    if (this.#budget < 0) throw tooLarge("grows past 2 MiB when its aliases are expanded", offsetOf(node));
  }

  #findAnchors(document: Document): void {
    const anchors = new Map<string, Value>();
    visit(document, {
      Node: (_, node, ancestors) => {
        if (!isAlias(node)) {
          if (node.tag && !standardTag.test(node.tag)) {
            throw invalid(`The tag ${quote(node.tag)} is not supported. Write the plain value.`, node);
          }
          if (node.anchor) anchors.set(node.anchor, node);
          return;
        }
        const target = anchors.get(node.source);
        const alias = quote(`*${node.source}`);
        if (!target)
          throw invalid(
            `The alias ${alias} has no anchor before it in its document. If it is text, put it in quotes.`,
            node,
          );
        if (ancestors.includes(target))
          throw invalid(`The alias ${alias} stands inside what it refers to.`, node);
        this.#targets.set(node, target);
      },
    });
  }

  #collectEntries(map: YAMLMap): Map<string, MapEntry> {
    const own = new Map<string, MapEntry>();
    let merged: Map<string, MapEntry> | undefined;
    for (const pair of map.items) {
      const keyNode = this.resolve(pair.key);
      if (!isScalar(keyNode)) {
        throw invalid(
          "A key must be text. If this is a template's {{ placeholder }}, render the file first.",
          keyNode ?? map,
        );
      }
      const key = wordOf(keyNode);
      const isMerge = key.text === "<<" && !key.quoted;
      const offset = offsetOf(pair.key);
      if (isMerge ? merged : own.has(key.text)) {
        throw new UnreadableYamlError(
          "DuplicateKey",
          `The key ${quote(key.text)} is there twice. Remove one, or join the two.`,
          offset,
        );
      }
      if (!isMerge) {
        own.set(key.text, { key, offset, value: pair.value });
        continue;
      }
      merged = this.#merge(pair.value ?? keyNode);
      const shadowed = [...own.keys()].find((name) => merged?.has(name));
      if (shadowed !== undefined) {
        const message = `The key ${quote(shadowed)} stands before a << that sets it too. kubectl takes the merged value and other tools take this one. Move << to the top of the mapping.`;
        throw new UnreadableYamlError("AmbiguousMerge", message, offset);
      }
    }
    return merged ? new Map([...merged, ...own]) : own;
  }

  /** Where several merged mappings have one key, the first wins. */
  #merge(node: unknown): Map<string, MapEntry> {
    const value = this.resolve(node);
    const sources = isSeq(value) ? value.items.map((item) => this.resolve(item)) : [value];
    return new Map(
      sources.reverse().flatMap((source) => {
        if (!isMap(source)) throw invalid("<< takes a mapping, an alias of one, or a list of those.", node);
        return [...this.entries(source)];
      }),
    );
  }
}

function invalid(message: string, node: unknown): UnreadableYamlError {
  return new UnreadableYamlError("InvalidYaml", message, offsetOf(node));
}
