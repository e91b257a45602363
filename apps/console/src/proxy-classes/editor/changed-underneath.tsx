import type { ProxyClassDetail } from "@taildeck/api/shapes/proxy-class";
import { Diff } from "@/code/diff.tsx";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { mergeDrafts } from "../draft/merge.ts";
import type { Draft } from "../draft/use-draft.ts";

interface ChangedUnderneathProps {
  draft: Draft;
  live: ProxyClassDetail;
  /** The draft, now based on the live class. */
  onResolve: (text: string) => void;
}

export function ChangedUnderneath({ draft, live, onResolve }: ChangedUnderneathProps) {
  const merged = mergeDrafts(draft.text, draft.base.yaml, live.yaml);
  return (
    <Notice kind="warning" title="Someone else has changed this class since you began">
      Your draft is intact, but cannot be saved until you decide what becomes of their change:
      <div className="my-2.5 overflow-clip rounded-lg border">
        <Diff label="Their change" before={draft.base.yaml} after={live.yaml} />
      </div>
      <div className="flex flex-wrap gap-2">
        <Button
          variant="primary"
          disabledReason={
            merged === undefined ? "You both changed the same or neighbouring lines." : undefined
          }
          onClick={() => merged && onResolve(merged)}
        >
          Merge it into my draft
        </Button>
        <Button onClick={() => onResolve(draft.text)}>Keep my draft, undoing it</Button>
        <Button onClick={() => onResolve(live.yaml)}>Take theirs, dropping my draft</Button>
      </div>
    </Notice>
  );
}
