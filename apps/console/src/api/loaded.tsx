import type { UseQueryResult } from "@tanstack/react-query";
import { CloudAlert, Lock, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Ago } from "@/ui/time.tsx";
import { describeError, errorCodeOf, isRefusal } from "./errors.ts";
import { useStaleSince } from "./live.tsx";

interface LoadedProps<Data> {
  query: UseQueryResult<Data, unknown>;
  /** This noun completes "Loading …" and "You may not see …". */
  what: string;
  children: (data: Data) => ReactNode;
}

/** React Query clears the error of a query without data on each retry. Keeping it stops the page flickering. */
function useOutcome<Data>(query: UseQueryResult<Data, unknown>): { data?: Data; error: unknown } {
  const [lastError, setLastError] = useState(query.error);
  if (query.error && query.error !== lastError) setLastError(query.error);
  const hasOnlyFailed = query.errorUpdateCount > 0 && query.dataUpdatedAt === 0;
  return hasOnlyFailed ? { error: query.error ?? lastError } : query;
}

/** Shows a query's data, or why there is none. Data that could not be refreshed stays, with its age. */
export function Loaded<Data>({ query, what, children }: LoadedProps<Data>) {
  const disconnected = useStaleSince() !== undefined;
  const { data, error } = useOutcome(query);
  const retry = <Button onClick={() => query.refetch()}>Try again</Button>;

  if (data !== undefined && !isRefusal(error)) {
    return (
      <>
        {query.isError && !disconnected && (
          <div data-stale>
            <Notice kind="warning" title={`Could not refresh ${what}`} action={retry}>
              {describeError(error)} This is from <Ago at={query.dataUpdatedAt} />.
            </Notice>
          </div>
        )}
        {children(data)}
      </>
    );
  }
  if (!error) return <Skeleton what={what} />;
  const code = errorCodeOf(error);
  if (code === "FORBIDDEN" || code === "NOT_FOUND") {
    const looks = {
      FORBIDDEN: { icon: Lock, title: `You may not see ${what}` },
      NOT_FOUND: { icon: SearchX, title: "Not found" },
    };
    return <Empty {...looks[code]}>{describeError(error)}</Empty>;
  }
  return (
    <div role="alert">
      <Empty icon={CloudAlert} title={`Could not load ${what}`} action={retry}>
        {describeError(error)}
      </Empty>
    </div>
  );
}

export function Skeleton({ what }: { what: string }) {
  return (
    <div role="status" aria-busy className="space-y-3 p-4 motion-safe:animate-pulse">
      <span className="sr-only">Loading {what}</span>
      <div className="h-4 w-1/3 rounded bg-hover" />
      <div className="h-4 w-5/6 rounded bg-hover" />
      <div className="h-4 w-2/3 rounded bg-hover" />
    </div>
  );
}

/** Says why a request failed. It renders nothing while there is no error. */
export function FailureNotice({ title, error }: { title: string; error: unknown }) {
  if (!error) return null;
  return (
    <Notice kind="error" title={title}>
      {describeError(error)}
    </Notice>
  );
}
