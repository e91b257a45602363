import { queryOptions } from "@tanstack/react-query";
import { client, fetchOnce } from "@/api/client.ts";

/** A preview writes nothing, so it is cached like a query. It costs a dry run, so it is never refetched. */
export function previewOptions(purpose: "draft" | "review", yaml: string) {
  return queryOptions({
    queryKey: ["preview", purpose, yaml],
    queryFn: () => client.proxyClasses.preview.mutate({ yaml }),
    ...fetchOnce,
  });
}

/** A preview is requested once the user has stopped typing for this long. */
export const typingPauseMs = 600;
