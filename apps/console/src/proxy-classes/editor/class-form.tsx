import { formatFieldPath } from "@taildeck/reconcile/proxy-class/problem";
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
import type { Flag } from "../review/flags.tsx";
import { FormContext, ListControl, MapControl, WordControl } from "./controls.tsx";
import { type FormField, fieldsBeyondForm, formSections, isWithin, nameField } from "./form-layout.ts";

interface ClassFormProps {
  text: string;
  flags: Flag[];
  nameIsFixed: boolean;
  onChange: (text: string) => void;
  onShowYaml: () => void;
}

export function ClassForm({ text, flags, nameIsFixed, onChange, onShowYaml }: ClassFormProps) {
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

  const invalidPaths = new Set(flags.filter(({ severity }) => severity === "error").map(({ path }) => path));
  const beyond = fieldsBeyondForm(document);
  return (
    <FormContext value={{ text, document, invalidPaths, onChange }}>
      <div className="space-y-4">
        {beyond.length > 0 && (
          <Notice
            kind="info"
            title="The draft also has fields that the form lacks. They are kept."
            action={showYaml}
          >
            <Prose text={beyond.map((path) => `\`${path}\``).join(" ")} />
          </Notice>
        )}
        {!nameIsFixed && (
          <div className={panel}>
            <FieldRow field={nameField} flags={flags} />
          </div>
        )}
        {Object.entries(formSections).map(([title, fields]) => (
          <Card key={title} title={title}>
            <div className="divide-y">
              {fields.map((field) => (
                <FieldRow key={field.label} field={field} flags={flags} />
              ))}
            </div>
          </Card>
        ))}
      </div>
    </FormContext>
  );
}

function FieldRow({ field, flags }: { field: FormField; flags: Flag[] }) {
  const id = useId();
  const { label, path, placeholder } = field;
  const schema = schemaAt(path);
  const ownPath = formatFieldPath(path);
  const own = flags.filter((flag) => isWithin(flag.path ?? "", ownPath));
  const describedBy = `${id}-help ${id}-flags`;
  return (
    <fieldset
      aria-label={`${label} field`}
      aria-describedby={describedBy}
      className="grid min-w-0 gap-x-6 gap-y-2 p-4 md:grid-cols-[14rem_minmax(0,1fr)]"
    >
      <div>
        <p className="font-medium text-sm">{label}</p>
        <p id={`${id}-help`} className="mt-0.5 text-muted text-xs leading-4.5">
          {schema?.description}
        </p>
      </div>
      <div className="min-w-0">
        {schema?.type === "array" && <ListControl {...field} />}
        {schema?.type === "object" && <MapControl {...field} />}
        {schema?.type !== "array" && schema?.type !== "object" && (
          <WordControl path={path} label={label} placeholder={placeholder} aria-describedby={describedBy} />
        )}
        <div id={`${id}-flags`}>
          {own.map(({ severity, message }) => (
            <p
              key={message}
              className={cn(
                "wrap-anywhere mt-1.5 text-xs leading-4.5",
                severity === "error" ? "text-down" : "text-degraded",
              )}
            >
              <Prose text={message.replace(ownPath, label)} />
            </p>
          ))}
        </div>
      </div>
    </fieldset>
  );
}
