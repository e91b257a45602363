import { applyEdit, removeField, setField, textNode } from "./document.ts";

/** The same spec under another name. Labels and annotations stay behind: GitOps tools claim objects by them. */
export function copyOf(yaml: string, name: string): string {
  return [
    setField(["metadata", "name"], textNode(name)),
    removeField(["metadata", "labels"]),
    removeField(["metadata", "annotations"]),
  ].reduce(applyEdit, yaml);
}
