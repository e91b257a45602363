import type { StatusCounts } from "@taildeck/observer/views";
import { StatusBreakdown } from "@/health/counts.tsx";
import { noTailnet } from "@/kinds/routes.ts";

/** Shows the Services that are on no tailnet, so that the counts on the page add up to the total. */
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
