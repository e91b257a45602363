import { autocompletion } from "@codemirror/autocomplete";
import { linter, lintGutter, setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { EditorView, ViewUpdate } from "@codemirror/view";
import { formatFieldPath, parseFieldPath } from "@taildeck/reconcile/browser";
import CodeMirror from "@uiw/react-codemirror";
import { clamp } from "es-toolkit";
import { useCallback, useEffect, useState } from "react";
import { yamlView } from "@/code/yaml-view.tsx";
import { cn } from "@/ui/cn.ts";
import { Kbd, panel } from "@/ui/layout.tsx";
import { schemaAt } from "../draft/schema.ts";
import type { DraftProblem } from "../review/problems.tsx";
import { completeFromSchema, keysAtPosition } from "./completion.ts";

const setup = {
  lineNumbers: false,
  foldGutter: false,
  autocompletion: false,
  drawSelection: false,
  highlightActiveLineGutter: false,
  highlightSelectionMatches: false,
  searchKeymap: false,
  syntaxHighlighting: false,
};

function rangeOf(doc: Text, { line = 1, column = 1 }: DraftProblem): { from: number; to: number } {
  const { from, to } = doc.line(clamp(line, 1, doc.lines));
  return { from: Math.min(from + column - 1, to), to };
}

interface YamlEditorProps {
  text: string;
  problems: DraftProblem[];
  /** The cursor moves to this problem whenever it changes. */
  revealed?: DraftProblem;
  onChange: (text: string) => void;
}

export function YamlEditor({ text, problems, revealed, onChange }: YamlEditorProps) {
  const [view, setView] = useState<EditorView>();
  const [cursorPath, setCursorPath] = useState("");
  const [extensions] = useState(() => [
    yamlView("ProxyClass YAML"),
    // Each render reconfigures the editor, which would drop the marks if `setDiagnostics` had to add this itself.
    linter(null),
    lintGutter(),
    autocompletion({ override: [completeFromSchema], icons: false }),
  ]);

  useEffect(() => {
    if (!view) return;
    const diagnostics = problems.map((problem) => ({ ...problem, ...rangeOf(view.state.doc, problem) }));
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }, [view, problems]);

  useEffect(() => {
    if (!view || !revealed) return;
    view.dispatch({ selection: { anchor: rangeOf(view.state.doc, revealed).from }, scrollIntoView: true });
    view.focus();
  }, [view, revealed]);

  const followCursor = useCallback(({ state, selectionSet }: ViewUpdate) => {
    if (!selectionSet) return;
    const { parents, key } = keysAtPosition(state, state.doc.lineAt(state.selection.main.head).to);
    setCursorPath(formatFieldPath(key ? [...parents, key] : parents));
  }, []);

  return (
    <div className={cn(panel, "overflow-clip")}>
      <CodeMirror
        className="code isolate"
        value={text}
        minHeight="26rem"
        theme="none"
        basicSetup={setup}
        indentWithTab={false}
        extensions={extensions}
        onCreateEditor={setView}
        onChange={onChange}
        onUpdate={followCursor}
      />
      <div className="sticky bottom-0 flex min-h-19 items-start gap-4 border-t bg-sunken px-4 py-2.5 text-xs leading-4.5">
        <section aria-label="Field help" className="min-w-0 flex-1">
          <code className="block truncate font-medium">{cursorPath || "ProxyClass"}</code>
          <p className="text-muted">{schemaAt(parseFieldPath(cursorPath))?.description}</p>
        </section>
        <p className="flex items-center gap-1 text-muted max-sm:hidden">
          <Kbd>Ctrl</Kbd>
          <Kbd>Space</Kbd> suggests
        </p>
      </div>
    </div>
  );
}
