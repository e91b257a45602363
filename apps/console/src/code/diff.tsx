import { MergeView, unifiedMergeView } from "@codemirror/merge";
import { EditorView } from "@codemirror/view";
import { Columns2, Rows2 } from "lucide-react";
import { useEffect, useRef } from "react";
import { Segmented } from "@/ui/inputs.tsx";
import { readOnlyYamlView } from "./yaml-view.tsx";

export type DiffLayout = "inline" | "split";

const layouts = [
  { value: "inline", label: "Inline", icon: Rows2 },
  { value: "split", label: "Split", icon: Columns2 },
] as const;

export function DiffLayoutPicker(props: { value: DiffLayout; onChange: (layout: DiffLayout) => void }) {
  return <Segmented label="Diff layout" options={layouts} {...props} />;
}

const options = { gutter: false, highlightChanges: false, collapseUnchanged: { margin: 3, minSize: 4 } };

interface DiffProps {
  label: string;
  before: string;
  after: string;
  layout?: DiffLayout;
}

export function Diff({ label, before, after, layout = "inline" }: DiffProps) {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const parent = container.current;
    if (!parent) return;
    const view =
      layout === "split"
        ? new MergeView({
            ...options,
            parent,
            a: { doc: before, extensions: readOnlyYamlView(`${label}, before`) },
            b: { doc: after, extensions: readOnlyYamlView(`${label}, after`) },
          })
        : new EditorView({
            parent,
            doc: after,
            extensions: [
              readOnlyYamlView(label),
              unifiedMergeView({ ...options, original: before, mergeControls: false }),
            ],
          });
    return () => view.destroy();
  }, [label, before, after, layout]);
  return <div ref={container} className="code" />;
}
