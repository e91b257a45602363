import type { AffectedProxy, Preview } from "@taildeck/api/shapes/proxy-class";
import { useMutation, useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { Collapsible } from "radix-ui";
import { type ReactNode, useState } from "react";
import { refreshQueries } from "@/api/client.ts";
import { codeOf, describeError } from "@/api/errors.ts";
import { Loaded } from "@/api/loaded.tsx";
import { Diff, type DiffLayout, DiffLayoutPicker } from "@/code/diff.tsx";
import { StatusBadge } from "@/health/status.tsx";
import { qualifiedName } from "@/routes.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Tag } from "@/ui/layout.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Prose, plural } from "@/ui/prose.tsx";
import { needsVerb } from "../permission.ts";
import { type Flag, FlagList, flagsOf } from "./flags.tsx";
import { Impact } from "./impact.tsx";
import { previewOptions } from "./preview.ts";

const namesShown = 12;
const actionLabels = { create: "New", update: "Changed", unchanged: "Unchanged" };

interface ReviewDialogProps {
  title: string;
  yaml: string;
  /** The confirming button's word. */
  verb: string;
  save: (preview: Preview) => Promise<unknown>;
  onClose: () => void;
  /** Shown above the review, given what it found. */
  caution?: (preview: Preview) => ReactNode;
  onReveal?: (flag: Flag) => void;
}

function whyNotSave({ valid, classes }: Preview): string | undefined {
  if (!valid) return "Correct the errors first.";
  const changed = classes.filter(({ action }) => action !== "unchanged");
  if (changed.length === 0) return "Nothing would change.";
  const refused = changed.find(({ canSave }) => !canSave);
  return needsVerb(!refused, refused?.action === "create" ? "create" : "update");
}

/** The one way to a save or a rollback: a fresh dry run, and everything that it would do. */
export function ReviewDialog({ title, yaml, verb, save, onClose, caution, onReveal }: ReviewDialogProps) {
  const query = useQuery(previewOptions("review", yaml));
  const saving = useMutation({
    mutationFn: save,
    onSettled: refreshQueries,
  });
  const preview = query.data;
  const restarts = preview?.affected.filter((proxy) => proxy.restarts).length ?? 0;
  const refusal = preview && whyNotSave(preview);
  const conflict = codeOf(saving.error) === "CONFLICT";

  const footer = (
    <>
      {saving.error && (
        <div className="mb-1 w-full">
          <Notice kind="error" title={conflict ? "Not saved: someone else changed this class" : "Not saved"}>
            <Prose text={describeError(saving.error)} />
            {preview &&
              preview.classes.length > 1 &&
              " Classes earlier in the file were saved; review again to see what remains."}
          </Notice>
        </div>
      )}
      <p className="mr-auto text-muted text-sm">
        {refusal ?? (preview && "The dry run passed. Nothing has been saved yet.")}
      </p>
      <Button onClick={onClose}>Back</Button>
      <Button
        variant="primary"
        disabled={!preview || conflict || saving.isPending || saving.isSuccess}
        disabledReason={refusal}
        onClick={() => preview && saving.mutate(preview)}
      >
        {restarts > 0 ? `${verb} and restart ${plural(restarts, "proxy", "proxies")}` : verb}
      </Button>
    </>
  );

  return (
    <Dialog title={title} onClose={onClose} footer={footer} wide>
      <Loaded query={query} what="the preview">
        {(result) => (
          <>
            {caution?.(result)}
            {result.valid && <Impact preview={result} />}
            <FlagList flags={flagsOf(result)} onReveal={onReveal} />
            {result.valid && <Changes preview={result} />}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Changes({ preview: { classes, affected } }: { preview: Preview }) {
  const [layout, setLayout] = useState<DiffLayout>("inline");
  return (
    <>
      <div className="flex items-center justify-between">
        <h3 className="font-semibold">Changes</h3>
        <DiffLayoutPicker value={layout} onChange={setLayout} />
      </div>
      {classes.map(({ name, action, before, after }) => (
        <Fold
          key={name}
          kind="ProxyClass"
          name={name}
          badge={<Tag>{actionLabels[action]}</Tag>}
          open={classes.length <= 3}
        >
          <Diff label={`Changes to ProxyClass ${name}`} before={before} after={after} layout={layout} />
        </Fold>
      ))}
      {affected.map((proxy, index) => (
        <Fold
          key={proxy.name}
          kind="StatefulSet"
          name={proxy.name}
          badge={
            proxy.restarts ? (
              <StatusBadge status="Degraded" label={`Restarts ${plural(proxy.replicas, "Pod")}`} />
            ) : (
              <Tag>No restart</Tag>
            )
          }
          note={<Interruptions proxy={proxy} />}
          open={index === 0}
        >
          <Diff
            label={`Changes to StatefulSet ${proxy.name}`}
            before={proxy.before}
            after={proxy.after}
            layout={layout}
          />
        </Fold>
      ))}
      {affected.length === 0 && <p className="text-muted text-sm">No StatefulSet changes.</p>}
    </>
  );
}

function Interruptions({ proxy: { interrupts } }: { proxy: AffectedProxy }) {
  const [all, setAll] = useState(false);
  if (interrupts.length === 0) return null;
  const shown = all ? interrupts : interrupts.slice(0, namesShown);
  return (
    <p className="flex flex-wrap items-center gap-1 px-3 pb-2.5 pl-9 text-muted text-xs">
      <span className="mr-1">Interrupts</span>
      {shown.map((service) => (
        <Tag key={service.kind + qualifiedName(service)} className="bg-card">
          {qualifiedName(service)}
        </Tag>
      ))}
      {shown.length < interrupts.length && (
        <Button variant="ghost" size="small" onClick={() => setAll(true)}>
          and {interrupts.length - shown.length} more
        </Button>
      )}
    </p>
  );
}

interface FoldProps {
  kind: string;
  name: string;
  badge: ReactNode;
  note?: ReactNode;
  open: boolean;
  children: ReactNode;
}

function Fold({ kind, name, badge, note, open, children }: FoldProps) {
  return (
    <Collapsible.Root
      defaultOpen={open}
      role="group"
      aria-label={`${kind} ${name}`}
      className="overflow-clip rounded-lg border bg-sunken"
    >
      <Collapsible.Trigger className="group flex w-full items-center gap-2 px-3 py-2.5 text-left text-sm -outline-offset-2">
        <ChevronRight className="size-4 shrink-0 text-muted group-aria-expanded:rotate-90" />
        <span className="min-w-0 flex-1 truncate font-medium">
          <span className="font-normal text-muted">{kind}</span> {name}
        </span>
        {badge}
      </Collapsible.Trigger>
      {note}
      <Collapsible.Content className="border-t">{children}</Collapsible.Content>
    </Collapsible.Root>
  );
}
