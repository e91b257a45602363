import { applyEdit, removeField, setField, textNode } from "./document.ts";

/** Copies a class under a new name. Labels and annotations are dropped, as GitOps tools claim objects by them. */
export function duplicateClassYaml(yaml: string, name: string): string {
  return [
    setField(["metadata", "name"], textNode(name)),
    removeField(["metadata", "labels"]),
    removeField(["metadata", "annotations"]),
  ].reduce(applyEdit, yaml);
}
