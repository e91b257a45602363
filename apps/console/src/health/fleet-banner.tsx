import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { useTailnet } from "@/shell/tailnet-picker.tsx";
import { FleetNotices } from "./verdict.tsx";

/** Says so when a list may be incomplete, or its health out of date. */
export function FleetBanner() {
  const picked = useTailnet();
  const notices = useQuery(api.overview.notices.queryOptions()).data?.notices ?? [];
  return (
    <FleetNotices
      notices={notices.filter(
        ({ severity, tailnet }) => severity !== "info" && (!picked || !tailnet || tailnet === picked),
      )}
    />
  );
}
