import { useInfiniteQuery } from "@tanstack/react-query";
import { api, byCursor } from "@/api/client.ts";
import { describeError, isRefusal } from "@/api/errors.ts";
import { routes } from "@/kinds/routes.ts";
import { ShowMoreButton } from "@/ui/button.tsx";
import { Note } from "@/ui/empty.tsx";
import { Card, TextLink } from "@/ui/layout.tsx";
import { Ago } from "@/ui/time.tsx";

/** Lists the deleted classes that still have revisions, and renders nothing if there are none. */
export function DeletedClasses() {
  const query = useInfiniteQuery(api.revisions.deleted.infiniteQueryOptions({ limit: 10 }, byCursor));
  const deleted = query.data?.pages.flatMap(({ items }) => items) ?? [];
  // The list above already says so if the user may not list classes.
  const failure = query.error && !isRefusal(query.error) && describeError(query.error);
  if (deleted.length === 0 && !failure) return null;
  return (
    <Card title="Deleted classes" description="Their revisions are kept, so each can be restored.">
      {failure && <Note text={failure} />}
      <ul className="divide-y text-sm">
        {deleted.map(({ name, at }) => (
          <li key={name} className="wrap-anywhere flex items-baseline justify-between gap-4 px-4 py-2.5">
            <TextLink href={routes.proxyClass(name, { tab: "revisions" })}>{name}</TextLink>
            <span className="shrink-0 text-muted">
              Deleted <Ago at={at} />
            </span>
          </li>
        ))}
      </ul>
      {query.hasNextPage && <ShowMoreButton onClick={() => query.fetchNextPage()}>Show more</ShowMoreButton>}
    </Card>
  );
}
