import { Waypoints } from "lucide-react";
import { Empty } from "@/ui/empty.tsx";

export function NoServices({ tailnet }: { tailnet?: string | null }) {
  if (tailnet) return <Empty icon={Waypoints} title="No Service is here" />;
  return (
    <Empty
      icon={Waypoints}
      title="No Service is on a tailnet yet"
      text="Put one there with `kubectl annotate service <name> tailscale.com/expose=true`."
    />
  );
}
