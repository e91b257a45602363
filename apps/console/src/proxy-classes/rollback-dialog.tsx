import type { MissingValue, RevisionDetail } from "@taildeck/api/shapes";
import { proxyClassYaml, type ValuesByPath, withValues } from "@taildeck/reconcile/browser";
import { omit } from "es-toolkit";
import { useId, useMemo, useState } from "react";
import { useDebounce } from "use-debounce";
import { parse } from "yaml";
import { client } from "@/api/client.ts";
import { Button } from "@/ui/button.tsx";
import { Input } from "@/ui/inputs.tsx";
import { Notice } from "@/ui/notice.tsx";
import { WrappingName } from "@/ui/wrapping-name.tsx";
import { typingPauseMs } from "./review/preview.ts";
import { ReviewDialog } from "./review/review-dialog.tsx";
import { preconditionsOf } from "./review/save.ts";

interface RollbackDialogProps {
  name: string;
  revision: RevisionDetail;
  onSaved: () => void;
  onClose: () => void;
}

/** Reviews a rollback, after asking for each secret value that the revision did not store. */
export function RollbackDialog({ name, revision, onSaved, onClose }: RollbackDialogProps) {
  const { number, restorableYaml, missingValues } = revision;
  const [typed, setTyped] = useState<ValuesByPath>({});
  const [values] = useDebounce(typed, typingPauseMs);
  const yaml = useMemo(
    () => proxyClassYaml(withValues(parse(restorableYaml), values)),
    [restorableYaml, values],
  );
  const unanswered = missingValues.filter(({ path }) => typed[path] === undefined).map((each) => each.name);
  let waitingFor: string | undefined;
  if (unanswered.length > 0) waitingFor = `Decide on ${unanswered.join(", ")} to see the review.`;
  else if (typed !== values) waitingFor = "The review follows when you stop typing.";

  const decide = (path: string, value: string | null | undefined) =>
    setTyped(value === undefined ? omit(typed, [path]) : { ...typed, [path]: value });

  return (
    <ReviewDialog
      title={`Roll back to #${number}`}
      yaml={yaml}
      waitingFor={waitingFor}
      verb="Roll back"
      write={(current) =>
        client.revisions.rollback.mutate({ name, number, values, ...preconditionsOf(current) })
      }
      onSaved={onSaved}
      onClose={onClose}
    >
      {missingValues.length > 0 && (
        <Notice kind="warning" title="History does not hold these values, because they looked secret">
          <div className="mt-2 space-y-3">
            {missingValues.map((missing) => (
              <ValueField
                key={missing.path}
                missing={missing}
                value={typed[missing.path]}
                onChange={(value) => decide(missing.path, value)}
              />
            ))}
          </div>
        </Notice>
      )}
    </ReviewDialog>
  );
}

interface ValueFieldProps {
  missing: MissingValue;
  /** The value is null if it is to be left out, and undefined until the user has decided. */
  value: string | null | undefined;
  onChange: (value: string | null | undefined) => void;
}

function ValueField({ missing: { name, path, current }, value, onChange }: ValueFieldProps) {
  const id = useId();
  return (
    <fieldset aria-label={`Missing value ${name}`} className="min-w-0">
      <label htmlFor={id} className="font-medium font-mono text-ink">
        {name}
      </label>
      <p className="text-xs">
        <WrappingName name={path} />
      </p>
      <div className="mt-1 flex flex-wrap gap-2">
        <Input
          id={id}
          className="flex-1 basis-56 font-mono"
          value={value ?? ""}
          placeholder={value === null ? "Left out" : "The value to restore"}
          onChange={({ target }) => onChange(target.value || undefined)}
        />
        {current !== null && <Button onClick={() => onChange(current)}>Keep the current value</Button>}
        <Button onClick={() => onChange(null)}>Leave it out</Button>
      </div>
    </fieldset>
  );
}
