import type { Preview } from "@taildeck/api/shapes";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useRef } from "react";
import { client, refreshQueries } from "@/api/client.ts";
import { errorCodeOf } from "@/api/errors.ts";
import { Loaded } from "@/api/loaded.tsx";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Changes } from "./changes.tsx";
import { confirmButtonLabel } from "./figures.ts";
import { Impact } from "./impact.tsx";
import { previewOptions } from "./preview.ts";
import { type DraftProblem, ProblemList, problemsOf } from "./problems.tsx";
import { saveReviewed, type WriteClass, whyNotSave } from "./save.ts";
import { SaveFailure } from "./save-failure.tsx";

interface ReviewDialogProps {
  title: string;
  yaml: string;
  /** This is the YAML that the draft began as, if it edits an existing class. */
  base?: string;
  /** While this is set, the dialog shows it instead of a review. It says what the user must do first. */
  waitingFor?: string;
  /** The label of the confirming button starts with this verb. */
  verb: string;
  write: WriteClass;
  onSaved: (names: string[]) => void;
  onClose: () => void;
  /** Returns a warning to show above the review. */
  caution?: (preview: Preview) => ReactNode;
  onReveal?: (problem: DraftProblem) => void;
  /** The dialog shows these above the review, also while it has no review to show. */
  children?: ReactNode;
}

/** Every save and rollback goes through this dialog, which makes a fresh dry run and shows its effects. */
export function ReviewDialog(props: ReviewDialogProps) {
  const { title, yaml, base, waitingFor, verb, write, onSaved, onClose, caution, onReveal, children } = props;
  const query = useQuery({ ...previewOptions("review", yaml), enabled: !waitingFor });
  const saving = useMutation({
    mutationFn: (reviewed: Preview) => saveReviewed(client, reviewed, write),
    async onSuccess({ saved, failure }) {
      refreshQueries();
      if (!failure) return onSaved(saved);
      if (errorCodeOf(failure.error) === "PRECONDITION_FAILED") await query.refetch();
      isSaving.current = false;
    },
  });
  // The button is disabled only at the next render, and a double click is faster than that.
  const isSaving = useRef(false);

  const preview = waitingFor ? undefined : query.data;
  const { saved = [], failure } = saving.data ?? {};
  const refusal = waitingFor ?? (preview && whyNotSave(preview, base));
  const isOver = saving.isSuccess && (!failure || errorCodeOf(failure.error) === "CONFLICT");

  function save(): void {
    if (!preview || isSaving.current) return;
    isSaving.current = true;
    saving.mutate(preview);
  }

  const footer = (
    <>
      {failure && (
        <div className="mb-1 w-full">
          <SaveFailure saved={saved} failure={failure} />
        </div>
      )}
      <p className="mr-auto text-muted text-sm">
        {refusal ?? (preview && saving.isIdle && "Nothing has been saved yet.")}
      </p>
      <Button onClick={onClose}>Back</Button>
      <Button
        variant="primary"
        disabled={!preview || saving.isPending || isOver}
        disabledReason={refusal}
        onClick={save}
      >
        {preview ? confirmButtonLabel(verb, preview) : verb}
      </Button>
    </>
  );

  return (
    <Dialog title={title} onClose={onClose} footer={footer} wide>
      {children}
      {!waitingFor && (
        <Loaded query={query} what="the preview">
          {(result) => (
            <>
              {caution?.(result)}
              {result.valid && <Impact preview={result} />}
              <ProblemList problems={problemsOf(result)} onReveal={onReveal} />
              {result.valid && <Changes preview={result} />}
            </>
          )}
        </Loaded>
      )}
    </Dialog>
  );
}
