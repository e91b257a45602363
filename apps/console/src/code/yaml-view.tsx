import { EditorView } from "@codemirror/view";
import { useCallback } from "react";
import { readOnlyYamlView } from "./extensions.ts";

export function YamlView({ label, yaml }: { label: string; yaml: string }) {
  const mount = useCallback(
    (parent: HTMLDivElement) => {
      const view = new EditorView({ parent, doc: yaml.trimEnd(), extensions: readOnlyYamlView(label) });
      return () => view.destroy();
    },
    [label, yaml],
  );
  return <div ref={mount} className="code" />;
}
