import type { ListedKind } from "@taildeck/observer/views";
import { Lock } from "lucide-react";
import { cn } from "@/ui/cn.ts";
import { Empty } from "@/ui/empty.tsx";
import { kindTable } from "./table.ts";

const conjunction = new Intl.ListFormat("en-GB");

function listed(kinds: ListedKind[]): string {
  return conjunction.format(kinds.map((kind) => (kind === "Proxy" ? "proxies" : kindTable[kind].plural)));
}

/** Notes that the user's role may hide more objects than those shown. */
export function HiddenNote({ hidden = [], isFooter }: { hidden?: ListedKind[]; isFooter?: boolean }) {
  if (hidden.length === 0) return null;
  return (
    <p className={cn("flex gap-2 text-muted text-sm", isFooter && "border-t px-4 py-2.5")}>
      <Lock className="mt-[3px] size-3.5 shrink-0" />
      Your role hides any other {listed(hidden)}.
    </p>
  );
}

/** Replaces an empty list when the role hides objects, so that nobody concludes that there are none. */
export function AllHidden({ hidden }: { hidden: ListedKind[] }) {
  return (
    <Empty icon={Lock} title="Your role hides these">
      You may not list all {listed(hidden)}, and none that you may see belongs here. To see the rest, ask a
      cluster administrator for the ClusterRole taildeck-viewer.
    </Empty>
  );
}
