import { looksSecret } from "@taildeck/reconcile/class";
import { isMap, isScalar, parseAllDocuments, visit } from "yaml";
import { unifiedDiff } from "../common/diff.ts";
import type { Preview } from "../shapes/proxy-class.ts";

/** Hides values that look secret, since a preview may be posted on a pull request. Each is numbered, so a change still shows. */
export function withoutSecrets(preview: Preview): Preview {
  const numbers = new Map<string, number>();

  function hide(yaml: string): string {
    let hasHidden = false;
    const documents = parseAllDocuments(yaml);
    for (const document of documents) {
      visit(document, {
        Pair(_, { key, value: node }, ancestors) {
          if (!isScalar(node) || typeof node.value !== "string") return;
          const [entry, value] = [ancestors.at(-1), node.value];
          const isVariable = isMap(entry) && isScalar(key) && key.value === "value" && entry.has("name");
          if (!looksSecret({ envName: isVariable ? String(entry.get("name")) : undefined, value })) return;
          if (!numbers.has(value)) numbers.set(value, numbers.size + 1);
          Object.assign(node, { value: `<hidden value ${numbers.get(value)}>`, type: undefined });
          hasHidden = true;
        },
      });
    }
    return hasHidden ? documents.map((document) => document.toString({ lineWidth: 0 })).join("") : yaml;
  }

  const hideBoth = <T extends { before: string; after: string }>(change: T): T => ({
    ...change,
    before: hide(change.before),
    after: hide(change.after),
  });
  return {
    ...preview,
    classes: preview.classes.map(hideBoth),
    affected: preview.affected
      .map(hideBoth)
      .map((proxy) => ({ ...proxy, diff: unifiedDiff(proxy.name, proxy.before, proxy.after) })),
  };
}
