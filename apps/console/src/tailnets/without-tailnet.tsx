import type { StatusCounts } from "@taildeck/observer/views/rows";
import { StatusBreakdown } from "@/health/counts.tsx";
import { noTailnet } from "@/kinds/routes.ts";

/** The Services that no tailnet counts, so that the tailnets' counts and these add up to all. */
export function WithoutTailnet({ counts }: { counts: StatusCounts }) {
  return (
    <>
      <div>
        <h3 className="font-medium text-base">No tailnet</h3>
        <p className="text-muted text-xs">These name a ProxyGroup that does not exist.</p>
      </div>
      <StatusBreakdown counts={counts} filter={{ tailnet: noTailnet }} hidden={[]} />
    </>
  );
}
