import { yaml as yamlLanguage } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { getNonce } from "get-nonce";
import { useCallback } from "react";
import "./code.css";

const highlighting = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--color-accent)" },
  { tag: tags.comment, color: "var(--color-muted)", fontStyle: "italic" },
  { tag: [tags.punctuation, tags.meta], color: "var(--color-muted)" },
  { tag: [tags.labelName, tags.typeName], color: "var(--color-degraded)" },
]);

/** Returns the extensions that every YAML view shares. `label` names the view for screen readers. */
export function yamlView(label: string): Extension {
  return [
    yamlLanguage(),
    syntaxHighlighting(highlighting),
    lineNumbers(),
    EditorView.lineWrapping,
    EditorView.cspNonce.of(getNonce() ?? ""),
    EditorView.contentAttributes.of({ "aria-label": label }),
  ];
}

export function readOnlyYamlView(label: string): Extension {
  return [yamlView(label), EditorState.readOnly.of(true)];
}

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
