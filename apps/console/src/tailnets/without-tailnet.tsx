import type { StatusCounts } from "@taildeck/observer/views/rows";
import { Breakdown } from "@/health/counts.tsx";
import { noTailnet } from "@/routes.ts";

/** The Services that no tailnet counts, so that the tailnets' counts and these add up to all. */
export function WithoutTailnet({ counts }: { counts: StatusCounts }) {
  return (
    <>
      <div>
        <h3 className="font-medium text-base">No tailnet</h3>
        <p className="text-muted text-xs">These name a ProxyGroup that does not exist.</p>
      </div>
      <Breakdown counts={counts} filter={{ tailnet: noTailnet }} hidden={[]} />
    </>
  );
}
