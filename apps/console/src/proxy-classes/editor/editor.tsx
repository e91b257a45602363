import type { Preview, ProxyClassDetail } from "@taildeck/api/shapes/proxy-class";
import { Download, FileCode, ListChecks, LoaderCircle } from "lucide-react";
import { useRouter } from "next/navigation";
import { parseAsStringLiteral, useQueryState } from "nuqs";
import { useState } from "react";
import { describeError } from "@/api/errors.ts";
import { routes } from "@/routes.ts";
import { Button } from "@/ui/button.tsx";
import { cn } from "@/ui/cn.ts";
import { Dialog } from "@/ui/dialog.tsx";
import { Segmented } from "@/ui/inputs.tsx";
import { Card, Tag } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { downloadYaml } from "../download.ts";
import { useDraft } from "../draft/use-draft.ts";
import { type Flag, FlagList } from "../review/flags.tsx";
import { Impact } from "../review/impact.tsx";
import { ReviewDialog } from "../review/review-dialog.tsx";
import { ChangedUnderneath } from "./changed-underneath.tsx";
import { ClassForm } from "./class-form.tsx";
import { ImportButton } from "./import-button.tsx";
import { saveDraft } from "./save.ts";
import { useChecks } from "./use-checks.ts";
import { YamlEditor } from "./yaml-editor.tsx";

const views = [
  { value: "form", label: "Form", icon: ListChecks },
  { value: "yaml", label: "YAML", icon: FileCode },
] as const;
const viewParser = parseAsStringLiteral(["form", "yaml"]).withDefault("form");

interface EditorProps {
  /** Tells this draft from the tab's others. */
  id: string;
  yaml: string;
  /** The class that is being edited, as it is now; absent for a new one. */
  live?: ProxyClassDetail;
}

export function Editor({ id, yaml, live }: EditorProps) {
  const router = useRouter();
  const origin = { yaml, resourceVersion: live?.resourceVersion };
  const draft = useDraft(id, origin);
  const { text, base, dirty } = draft;
  const checks = useChecks(text, live?.name);
  const [view, setView] = useQueryState("view", viewParser);
  const [dialog, setDialog] = useState<"review" | "discard">();
  const [saved, setSaved] = useState(false);
  const [revealed, setRevealed] = useState<Flag>();
  const [importRefusal, setImportRefusal] = useState<string>();
  const overtaken = live !== undefined && live.yaml !== base.yaml;
  const closeDialog = () => setDialog(undefined);
  const setText = (next: string) => draft.update({ text: next, base });

  function reveal(flag: Flag): void {
    closeDialog();
    setRevealed({ ...flag });
    void setView("yaml");
  }

  function startFrom(next: string): void {
    draft.update({ text: next, base: origin });
    closeDialog();
  }

  function importText(imported: string): void {
    setText(imported);
    setImportRefusal(undefined);
    void setView("yaml");
  }

  async function save(preview: Preview): Promise<void> {
    const [first, second] = await saveDraft(text, preview, (overtaken ? base : origin).resourceVersion);
    setSaved(true);
    draft.forget();
    router.push(first && !second ? routes.proxyClass(first.name, { saved: "true" }) : "/proxy-classes");
  }

  return (
    <>
      <div className="top-14 z-10 -mx-1 -my-2.5 flex flex-wrap items-center gap-2 bg-page px-1 py-2.5 md:sticky">
        <Segmented label="Editor" value={view} options={views} onChange={setView} />
        {dirty && <Tag>{draft.restored ? "Restored draft, unsaved" : "Unsaved"}</Tag>}
        <div className="ml-auto flex flex-wrap gap-2">
          {dirty && (
            <Button variant="ghost" onClick={() => setDialog("discard")}>
              Discard
            </Button>
          )}
          <ImportButton onImport={importText} onRefuse={setImportRefusal} />
          <Button onClick={() => downloadYaml(`${live?.name ?? "proxy-class"}.yaml`, text)}>
            <Download />
            Download
          </Button>
          <Button
            variant="primary"
            disabledReason={checks.blocked ? "Correct the errors first." : undefined}
            onClick={() => setDialog("review")}
          >
            Review changes
          </Button>
        </div>
      </div>
      {importRefusal && <Notice kind="error" title={importRefusal} />}
      {overtaken && !saved && <ChangedUnderneath draft={draft} live={live} onResolve={startFrom} />}
      <div className="grid items-start gap-5 xl:grid-cols-[minmax(0,1fr)_20rem]">
        {view === "form" ? (
          <ClassForm
            text={text}
            flags={checks.flags}
            nameIsFixed={live !== undefined}
            onChange={setText}
            onShowYaml={() => setView("yaml")}
          />
        ) : (
          <YamlEditor text={text} flags={checks.flags} revealed={revealed} onChange={setText} />
        )}
        <Checks checks={checks} onReveal={reveal} />
      </div>
      {dialog === "review" && (
        <ReviewDialog
          title="Review changes"
          yaml={text}
          verb="Save"
          save={save}
          onClose={closeDialog}
          onReveal={reveal}
          caution={live ? undefined : replacementCaution}
        />
      )}
      {dialog === "discard" && <DiscardDialog onClose={closeDialog} onDiscard={() => startFrom(yaml)} />}
    </>
  );
}

function replacementCaution({ classes }: Preview) {
  const names = classes.filter(({ action }) => action === "update").map(({ name }) => name);
  return (
    names.length > 0 && (
      <Notice kind="warning" title={`This replaces what already exists: ${names.join(", ")}`} />
    )
  );
}

function Checks({
  checks,
  onReveal,
}: {
  checks: ReturnType<typeof useChecks>;
  onReveal: (flag: Flag) => void;
}) {
  const { flags, preview, failure, checking } = checks;
  const spinner = checking && (
    <LoaderCircle role="img" aria-label="Checking" className="size-4 text-muted motion-safe:animate-spin" />
  );
  return (
    <Card
      title="If you save this"
      actions={spinner}
      className="xl:sticky xl:top-28 xl:max-h-[calc(100dvh-8rem)] xl:overflow-y-auto"
    >
      <div className="space-y-3 p-3">
        {preview?.valid && (
          <div className={cn(checking && "saturate-0")}>
            <Impact preview={preview} />
          </div>
        )}
        {failure && (
          <Notice kind="warning" title="Not checked against the cluster">
            {describeError(failure)}
          </Notice>
        )}
        <FlagList flags={flags} onReveal={onReveal} />
        <p className="px-1 text-muted text-xs leading-4.5">
          From a dry run and the operator's own planner. Kubernetes does not store comments; Download keeps
          them.
        </p>
      </div>
    </Card>
  );
}

function DiscardDialog({ onClose, onDiscard }: { onClose: () => void; onDiscard: () => void }) {
  const footer = (
    <>
      <Button onClick={onClose}>Keep editing</Button>
      <Button variant="danger" onClick={onDiscard}>
        Discard the draft
      </Button>
    </>
  );
  return (
    <Dialog title="Discard your draft?" onClose={onClose} footer={footer}>
      <p>Your unsaved changes will be lost.</p>
    </Dialog>
  );
}
