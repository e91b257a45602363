import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { EditorState } from "@codemirror/state";
import { keysAt } from "../draft/cursor.ts";
import { choicesOf, fieldsOf, schemaAt } from "../draft/schema.ts";

export function keysAtPosition({ doc }: EditorState, position: number) {
  return keysAt(doc.sliceString(0, position).split("\n"));
}

/** Offers the fields that belong at the cursor or, after a key, its values. */
export function completeFromSchema(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/(?<=^[ -]*(\S+: )?)\w*/);
  if (!word || (word.text === "" && !context.explicit)) return null;
  const { parents, key } = keysAtPosition(context.state, word.from);
  const options = key
    ? (choicesOf(schemaAt([...parents, key])) ?? []).map((label) => ({ label }))
    : Object.entries(fieldsOf(schemaAt(parents))).map(([label, { type, description }]) => ({
        label,
        info: description,
        apply: type === "object" || type === "array" ? `${label}:` : `${label}: `,
      }));
  return { from: word.from, options, validFor: /^\w*$/ };
}
