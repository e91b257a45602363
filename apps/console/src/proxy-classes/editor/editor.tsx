import type { Preview, ProxyClassDetail } from "@taildeck/api/shapes";
import { FileCode, ListChecks, LoaderCircle } from "lucide-react";
import { useRouter } from "next/navigation";
import { parseAsStringLiteral, useQueryState } from "nuqs";
import { useState } from "react";
import { client } from "@/api/client.ts";
import { describeError } from "@/api/errors.ts";
import { listPageOf, routes } from "@/kinds/routes.ts";
import { Button } from "@/ui/button.tsx";
import { cn } from "@/ui/cn.ts";
import { Dialog } from "@/ui/dialog.tsx";
import { Segmented } from "@/ui/inputs.tsx";
import { Card, Tag } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { useDraft } from "../draft/use-draft.ts";
import { Impact } from "../review/impact.tsx";
import { type DraftProblem, ProblemList } from "../review/problems.tsx";
import { ReviewDialog } from "../review/review-dialog.tsx";
import { saveRequest } from "../review/save.ts";
import { ClassForm } from "./class-form.tsx";
import { ConcurrentEdit } from "./concurrent-edit.tsx";
import { DownloadButton, ImportButton, type ImportedFile } from "./file-buttons.tsx";
import { type DraftChecks, useChecks } from "./use-checks.ts";
import { YamlEditor } from "./yaml-editor.tsx";

const views = [
  { value: "form", label: "Form", icon: ListChecks },
  { value: "yaml", label: "YAML", icon: FileCode },
] as const;
const viewParser = parseAsStringLiteral(["form", "yaml"]).withDefault("form");

interface EditorProps {
  /** This key separates the draft from others that are stored in the same browser tab. */
  id: string;
  yaml: string;
  /** This is the class as it is in the cluster now. A new class has none. */
  live?: ProxyClassDetail;
}

export function Editor({ id, yaml, live }: EditorProps) {
  const router = useRouter();
  const draft = useDraft(id, { yaml });
  const { text, base, dirty } = draft;
  const checks = useChecks(text, live?.name);
  const [view, setView] = useQueryState("view", viewParser);
  // A file here waits for the user to confirm that it replaces the draft.
  const [dialog, setDialog] = useState<"review" | "discard" | ImportedFile>();
  const [saved, setSaved] = useState(false);
  const [revealed, setRevealed] = useState<DraftProblem>();
  const [fileRefusal, setFileRefusal] = useState<string>();
  const hasChangedInCluster = live !== undefined && live.yaml !== base.yaml;
  const hasErrors = checks.blocked ? "Correct the errors first." : undefined;
  const closeDialog = () => setDialog(undefined);
  const setText = (next: string) => draft.update({ text: next, base });

  function reveal(problem: DraftProblem): void {
    closeDialog();
    setRevealed({ ...problem });
    void setView("yaml");
  }

  function startFrom(next: string): void {
    draft.update({ text: next, base: { yaml } });
    closeDialog();
  }

  function importFile(file: ImportedFile): void {
    setText(file.text);
    closeDialog();
    setFileRefusal(undefined);
    void setView("yaml");
  }

  function leave([first, second]: string[]): void {
    setSaved(true);
    draft.forget();
    router.push(first && !second ? routes.proxyClass(first, { saved: "true" }) : listPageOf("ProxyClass"));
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
          <ImportButton onImport={dirty ? setDialog : importFile} onRefuse={setFileRefusal} />
          <DownloadButton text={text} disabledReason={hasErrors} onRefuse={setFileRefusal} />
          <Button variant="primary" disabledReason={hasErrors} onClick={() => setDialog("review")}>
            Review changes
          </Button>
        </div>
      </div>
      {fileRefusal && <Notice kind="error" title={fileRefusal} />}
      {hasChangedInCluster && !saved && <ConcurrentEdit draft={draft} live={live} onResolve={startFrom} />}
      <div className="grid items-start gap-5 xl:grid-cols-[minmax(0,1fr)_20rem]">
        {view === "form" ? (
          <ClassForm
            text={text}
            problems={checks.problems}
            nameIsFixed={live !== undefined}
            onChange={setText}
            onShowYaml={() => setView("yaml")}
          />
        ) : (
          <YamlEditor text={text} problems={checks.problems} revealed={revealed} onChange={setText} />
        )}
        <Checks checks={checks} onReveal={reveal} />
      </div>
      {dialog === "review" && (
        <ReviewDialog
          title="Review changes"
          yaml={text}
          verb="Save"
          base={live && base.yaml}
          write={saveRequest(client, text)}
          onSaved={leave}
          onClose={closeDialog}
          onReveal={reveal}
          caution={live ? undefined : replacementCaution}
        />
      )}
      {dialog === "discard" && <DiscardDialog onClose={closeDialog} onDiscard={() => startFrom(yaml)} />}
      {typeof dialog === "object" && (
        <DiscardDialog file={dialog} onClose={closeDialog} onDiscard={() => importFile(dialog)} />
      )}
    </>
  );
}

function replacementCaution({ classes }: Preview) {
  const names = classes.filter(({ action }) => action === "update").map(({ name }) => name);
  if (names.length === 0) return null;
  return <Notice kind="warning" title={`This replaces what already exists: ${names.join(", ")}`} />;
}

function Checks({ checks, onReveal }: { checks: DraftChecks; onReveal: (problem: DraftProblem) => void }) {
  const { problems, preview, failure, checking } = checks;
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
        <ProblemList problems={problems} onReveal={onReveal} />
        <p className="px-1 text-muted text-xs leading-4.5">
          From a dry run and the operator's own planner. Kubernetes does not store comments; Download keeps
          them.
        </p>
      </div>
    </Card>
  );
}

interface DiscardDialogProps {
  /** This file replaces the draft. Without one, the draft goes back to what it began as. */
  file?: ImportedFile;
  onClose: () => void;
  onDiscard: () => void;
}

function DiscardDialog({ file, onClose, onDiscard }: DiscardDialogProps) {
  const title = file ? `Replace your draft with ${file.name}?` : "Discard your draft?";
  const footer = (
    <Button variant="danger" onClick={onDiscard}>
      {file ? "Replace the draft" : "Discard the draft"}
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} cancel="Keep editing" footer={footer}>
      <p>Your unsaved changes will be lost.</p>
    </Dialog>
  );
}
