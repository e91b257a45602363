import { Waypoints } from "lucide-react";
import { Empty } from "@/ui/empty.tsx";
import { Prose } from "@/ui/prose.tsx";

export function NoServices({ tailnet }: { tailnet?: string | null }) {
  if (tailnet) return <Empty icon={Waypoints} title="No Service is here" />;
  return (
    <Empty icon={Waypoints} title="No Service is on a tailnet yet">
      <Prose text="Put one there with `kubectl annotate service <name> tailscale.com/expose=true`." />
    </Empty>
  );
}
