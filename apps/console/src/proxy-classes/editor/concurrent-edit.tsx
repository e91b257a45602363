import type { ProxyClassDetail } from "@taildeck/api/shapes";
import { proxyClassYaml, readProxyClasses } from "@taildeck/reconcile/browser";
import { useMemo } from "react";
import { Diff } from "@/code/diff.tsx";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { mergeDrafts } from "../draft/merge.ts";
import type { Draft } from "../draft/use-draft.ts";

interface ConcurrentEditProps {
  draft: Draft;
  live: ProxyClassDetail;
  /** Receives the text to go on with, whose base is now the live class. */
  onResolve: (text: string) => void;
}

/** Checks whether the class already equals the draft, as it does after a save whose reply was lost. */
function describes(text: string, classYaml: string): boolean {
  return readProxyClasses(text).drafts.some(({ proxyClass }) => proxyClassYaml(proxyClass) === classYaml);
}

export function ConcurrentEdit({ draft, live, onResolve }: ConcurrentEditProps) {
  const { text, base } = draft;
  const merged = useMemo(() => mergeDrafts(text, base.yaml, live.yaml), [text, base.yaml, live.yaml]);
  const isSaved = useMemo(() => describes(text, live.yaml), [text, live.yaml]);
  if (isSaved) {
    const action = <Button onClick={() => onResolve(text)}>Go on editing</Button>;
    return <Notice kind="info" title="The class now has everything that is in your draft" action={action} />;
  }
  return (
    <Notice kind="warning" title="Someone else has changed this class since you began">
      Your draft is intact, but cannot be saved until you decide what becomes of their change:
      <div className="my-2.5 overflow-clip rounded-lg border">
        <Diff label="Their change" before={draft.base.yaml} after={live.yaml} />
      </div>
      <div className="flex flex-wrap gap-2">
        <Button
          variant="primary"
          disabledReason={merged.refusal}
          onClick={() => merged.text && onResolve(merged.text)}
        >
          Merge it into my draft
        </Button>
        <Button onClick={() => onResolve(draft.text)}>Keep my draft, undoing it</Button>
        <Button onClick={() => onResolve(live.yaml)}>Take theirs, dropping my draft</Button>
      </div>
    </Notice>
  );
}
