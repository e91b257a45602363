import { EditorView } from "@codemirror/view";
import { useEffect, useRef } from "react";
import { readOnlyYamlView } from "./extensions.ts";

export function YamlView({ label, yaml }: { label: string; yaml: string }) {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!parent.current) return;
    const view = new EditorView({
      parent: parent.current,
      doc: yaml.trimEnd(),
      extensions: readOnlyYamlView(label),
    });
    return () => view.destroy();
  }, [label, yaml]);
  return <div ref={parent} className="code" />;
}
