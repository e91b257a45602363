import type { AffectedProxy, Preview } from "@taildeck/api/shapes";
import { ChevronRight } from "lucide-react";
import { Collapsible } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Diff, type DiffLayout, DiffLayoutPicker } from "@/code/diff.tsx";
import { StatusBadge } from "@/health/status.tsx";
import { qualifiedName, referenceKey } from "@/kinds/routes.ts";
import { Button } from "@/ui/button.tsx";
import { Tag } from "@/ui/layout.tsx";
import { plural } from "@/ui/prose.tsx";

const namesShown = 12;
const actionLabels = { create: "New", update: "Changed", unchanged: "Unchanged" };

/** Shows the diff of each class and of each StatefulSet. */
export function Changes({ preview: { classes, affected, hasHiddenAffected } }: { preview: Preview }) {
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
          diff={{ before, after, layout }}
        />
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
          diff={{ before: proxy.before, after: proxy.after, layout }}
        />
      ))}
      {affected.length === 0 && !hasHiddenAffected && (
        <p className="text-muted text-sm">No StatefulSet changes.</p>
      )}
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
        <Tag key={referenceKey(service)} className="bg-card">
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
  diff: { before: string; after: string; layout: DiffLayout };
}

function Fold({ kind, name, badge, note, open, diff }: FoldProps) {
  return (
    <Collapsible.Root
      defaultOpen={open}
      role="group"
      aria-label={`${kind} ${name}`}
      className="overflow-clip rounded-lg border bg-sunken"
    >
      <Collapsible.Trigger className="group flex w-full items-center gap-2 px-3 py-2.5 text-left text-sm -outline-offset-2">
        <ChevronRight className="size-4 shrink-0 text-muted group-aria-expanded:rotate-90" />
        <span className="wrap-anywhere min-w-0 flex-1 font-medium">
          <span className="font-normal text-muted">{kind}</span> {name}
        </span>
        {badge}
      </Collapsible.Trigger>
      {note}
      <Collapsible.Content className="border-t">
        <Diff label={`Changes to ${kind} ${name}`} {...diff} />
      </Collapsible.Content>
    </Collapsible.Root>
  );
}
