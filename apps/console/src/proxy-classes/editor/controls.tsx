import { type FieldPath, type FieldSchema, formatFieldPath } from "@taildeck/reconcile/browser";
import { range, uniq } from "es-toolkit";
import { Plus, X } from "lucide-react";
import { type CSSProperties, createContext, type ReactElement, use, useState } from "react";
import { type Document, isCollection, type Scalar } from "yaml";
import { Button, IconButton } from "@/ui/button.tsx";
import { cn } from "@/ui/cn.ts";
import { Input, Segmented, Select } from "@/ui/inputs.tsx";
import {
  addItem,
  addPair,
  applyEdit,
  type Edit,
  isEditableAs,
  lengthAt,
  pairsAt,
  plainNode,
  quantityNode,
  removeField,
  removePair,
  scalarAt,
  setField,
  setPair,
  textNode,
  textOf,
} from "../draft/document.ts";
import { choicesOf, schemaAt } from "../draft/schema.ts";
import type { FormField } from "./form-layout.ts";

interface FormState {
  text: string;
  document: Document;
  invalidPaths: Set<string | undefined>;
  onChange: (text: string) => void;
}

export const FormContext = createContext<FormState | undefined>(undefined);

function useForm() {
  const form = use(FormContext);
  if (!form) throw new Error("A control needs a FormContext above it");
  return { ...form, edit: (edit: Edit) => form.onChange(applyEdit(form.text, edit)) };
}

function nodeFor(schema: FieldSchema | undefined, text: string): Scalar {
  if (schema?.["x-kubernetes-int-or-string"]) return quantityNode(text);
  return schema?.type === "string" ? textNode(text) : plainNode(text);
}

const switchOptions = [
  { value: "unset", label: "Not set" },
  { value: "true", label: "On" },
  { value: "false", label: "Off" },
];

type InputProps = { placeholder?: string; "aria-describedby"?: string };

/** Edits one scalar with a switch, a select or a text input, as its schema calls for. */
export function ScalarControl({ path, label, ...props }: InputProps & { path: FieldPath; label: string }) {
  const { text, document, invalidPaths, onChange, edit } = useForm();
  const schema = schemaAt(path);
  const value = scalarAt(document, path);
  const choices = choicesOf(schema);
  const common = {
    ...props,
    "aria-label": label,
    "aria-invalid": invalidPaths.has(formatFieldPath(path)),
    value,
  };
  const [textAtFocus, setTextAtFocus] = useState<string>();

  function editTo(scalar: string): Edit {
    const isListItem = typeof path.at(-1) === "number";
    return scalar === "" && !isListItem ? removeField(path) : setField(path, nodeFor(schema, scalar));
  }

  if (!isEditableAs(document, path, "scalar") || value.includes("\n")) return <YamlOnly />;
  if (schema?.type === "boolean" && (value === "" || choices?.includes(value))) {
    return (
      <Segmented
        label={label}
        value={value || "unset"}
        options={switchOptions}
        onChange={(scalar) => edit(editTo(scalar === "unset" ? "" : scalar))}
      />
    );
  }
  if (choices) {
    return (
      <Select
        {...common}
        options={uniq(["", ...choices, value]).map((choice) => [choice, choice || "Not set"])}
        onChange={(event) => edit(editTo(event.target.value))}
        className="w-full"
      />
    );
  }
  return (
    <Input
      {...common}
      // Typing starts from the draft as it was, so a field that is emptied on the way keeps its place and comments.
      onFocus={() => setTextAtFocus(text)}
      onBlur={() => setTextAtFocus(undefined)}
      onChange={(event) => onChange(applyEdit(textAtFocus ?? text, editTo(event.target.value)))}
    />
  );
}

function YamlOnly() {
  return <p className="py-1.5 text-muted text-sm">Edit this as YAML.</p>;
}

export function ListControl({ path, label, columns, widths, newRow }: FormField) {
  const { document, edit } = useForm();
  if (!isEditableAs(document, path, "list")) return <YamlOnly />;
  return (
    <Rows
      label={label}
      headings={Object.values(columns ?? {})}
      widths={widths}
      count={lengthAt(document, path)}
      onAdd={() => edit(addItem(path, newRow?.(document) ?? (columns ? {} : "")))}
      onRemove={(index) => edit(removeField([...path, index]))}
    >
      {(index) =>
        columns
          ? Object.entries(columns).map(([key, heading]) => (
              <ScalarControl
                key={key}
                path={[...path, index, key]}
                label={`${label} ${index + 1}: ${heading}`}
              />
            ))
          : [<ScalarControl key="item" path={[...path, index]} label={`${label} ${index + 1}`} />]
      }
    </Rows>
  );
}

export function MapControl({ path, label }: FormField) {
  const { document, invalidPaths, edit } = useForm();
  if (!isEditableAs(document, path, "map")) return <YamlOnly />;
  const pairs = pairsAt(document, path);
  const valueSchema = schemaAt(path)?.additionalProperties;
  return (
    <Rows
      label={label}
      headings={["Key", "Value"]}
      count={pairs.length}
      onAdd={() => edit(addPair(path))}
      onRemove={(index) => edit(removePair(path, index))}
    >
      {(index) => {
        const [key, value] = [textOf(pairs[index]?.key), textOf(pairs[index]?.value)];
        return [
          <Input
            key="key"
            aria-label={`${label} ${index + 1}: Key`}
            value={key}
            onChange={({ target }) => edit(setPair(path, index, "key", textNode(target.value)))}
          />,
          isCollection(pairs[index]?.value) || value.includes("\n") ? (
            <YamlOnly key="value" />
          ) : (
            <Input
              key="value"
              aria-label={`${label} ${index + 1}: Value`}
              aria-invalid={invalidPaths.has(formatFieldPath([...path, key]))}
              value={value}
              onChange={({ target }) =>
                edit(setPair(path, index, "value", nodeFor(valueSchema, target.value)))
              }
            />
          ),
        ];
      }}
    </Rows>
  );
}

interface RowsProps {
  label: string;
  headings: string[];
  widths?: string;
  count: number;
  onAdd: () => void;
  onRemove: (index: number) => void;
  /** Returns a row's controls, in the order of the headings. */
  children: (index: number) => ReactElement[];
}

/** Lays the rows out as a table, or stacks each row's controls where the space is too narrow. */
function Rows({ label, headings, widths, count, onAdd, onRemove, children }: RowsProps) {
  const cells = "grid min-w-0 flex-1 auto-cols-fr gap-1.5 @xl:grid-flow-col @xl:grid-cols-(--widths)";
  const hasHeadings = headings.length > 1;
  return (
    <>
      <Button size="small" aria-label={`Add to ${label}`} onClick={onAdd}>
        <Plus />
        Add
      </Button>
      {count > 0 && (
        <div
          className="@container w-full rounded-lg bg-sunken p-2"
          style={{ "--widths": widths } as CSSProperties}
        >
          {hasHeadings && (
            <div
              aria-hidden
              className={cn(cells, "pr-9.5 pb-1.5 text-muted text-xs *:pl-0.5 @max-xl:hidden")}
            >
              {headings.map((heading) => (
                <span key={heading}>{heading}</span>
              ))}
            </div>
          )}
          <div className={cn("space-y-1.5", hasHeadings && "@max-xl:space-y-4")}>
            {range(count).map((index) => (
              <div key={index} className="flex gap-1.5">
                <div className={cells}>
                  {children(index).map((control, column) => (
                    <div key={control.key} className="flex items-center gap-2">
                      {hasHeadings && (
                        <span aria-hidden className="w-18 shrink-0 text-muted text-xs @xl:hidden">
                          {headings[column]}
                        </span>
                      )}
                      <div className="min-w-0 flex-1">{control}</div>
                    </div>
                  ))}
                </div>
                <IconButton icon={X} label={`Remove ${label} ${index + 1}`} onClick={() => onRemove(index)} />
              </div>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
