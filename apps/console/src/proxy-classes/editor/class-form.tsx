import { formatFieldPath } from "@taildeck/reconcile/browser";
import { FileCode } from "lucide-react";
import { useId, useMemo } from "react";
import { Button } from "@/ui/button.tsx";
import { cn } from "@/ui/cn.ts";
import { Empty } from "@/ui/empty.tsx";
import { Card, panel } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Prose } from "@/ui/prose.tsx";
import { openDocument } from "../draft/document.ts";
import { schemaAt } from "../draft/schema.ts";
import type { DraftProblem } from "../review/problems.tsx";
import { FormContext, ListControl, MapControl, ScalarControl } from "./controls.tsx";
import { type FormField, fieldsBeyondForm, formSections, isWithin, nameField } from "./form-layout.ts";

interface ClassFormProps {
  text: string;
  problems: DraftProblem[];
  nameIsFixed: boolean;
  onChange: (text: string) => void;
  onShowYaml: () => void;
}

export function ClassForm({ text, problems, nameIsFixed, onChange, onShowYaml }: ClassFormProps) {
  const document = useMemo(() => openDocument(text), [text]);
  const showYaml = <Button onClick={onShowYaml}>Edit as YAML</Button>;
  if (typeof document === "string") {
    return (
      <div className={panel}>
        <Empty icon={FileCode} title="The form cannot show this draft" action={showYaml}>
          {document}
        </Empty>
      </div>
    );
  }

  const invalidPaths = new Set(
    problems.filter(({ severity }) => severity === "error").map(({ path }) => path),
  );
  const beyond = fieldsBeyondForm(document);
  return (
    <FormContext value={{ text, document, invalidPaths, onChange }}>
      <div className="space-y-4">
        {beyond.length > 0 && (
          <Notice
            kind="info"
            title="The draft also has fields that the form lacks. They are kept."
            action={showYaml}
            text={beyond.map((path) => `\`${path}\``).join(" ")}
          />
        )}
        {!nameIsFixed && (
          <div className={panel}>
            <FieldRow field={nameField} problems={problems} />
          </div>
        )}
        {Object.entries(formSections).map(([title, fields]) => (
          <Card key={title} title={title}>
            <div className="divide-y">
              {fields.map((field) => (
                <FieldRow key={field.label} field={field} problems={problems} />
              ))}
            </div>
          </Card>
        ))}
      </div>
    </FormContext>
  );
}

function FieldRow({ field, problems }: { field: FormField; problems: DraftProblem[] }) {
  const id = useId();
  const { label, path, placeholder } = field;
  const schema = schemaAt(path);
  const ownPath = formatFieldPath(path);
  const own = problems.filter((problem) => isWithin(problem.path ?? "", ownPath));
  const describedBy = `${id}-help ${id}-problems`;
  return (
    <fieldset
      aria-label={`${label} field`}
      aria-describedby={describedBy}
      className="flex min-w-0 flex-wrap items-center gap-x-6 gap-y-2 px-4 py-3"
    >
      <div className="flex-1 basis-44">
        <p className="font-medium text-sm">{label}</p>
        <p id={`${id}-help`} className="text-muted text-xs leading-4.5">
          {schema?.description}
        </p>
      </div>
      {schema?.type === "array" && <ListControl {...field} />}
      {schema?.type === "object" && <MapControl {...field} />}
      {schema?.type !== "array" && schema?.type !== "object" && (
        <div className={cn(schema?.type !== "boolean" && "w-full sm:w-72")}>
          <ScalarControl path={path} label={label} placeholder={placeholder} aria-describedby={describedBy} />
        </div>
      )}
      <div id={`${id}-problems`} className="w-full space-y-1 empty:hidden">
        {own.map(({ severity, message }) => (
          <p
            key={message}
            data-tone={severity === "error" ? "down" : "degraded"}
            className="wrap-anywhere rounded-md bg-tone-tint px-2.5 py-1.5 text-tone text-xs leading-4.5"
          >
            <Prose text={message.replace(ownPath, label)} />
          </p>
        ))}
      </div>
    </fieldset>
  );
}
