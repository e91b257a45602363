"use client";

import type { ListedSession } from "@taildeck/api/shapes";
import { KeyRound } from "lucide-react";
import { parseAsString } from "nuqs";
import { useState } from "react";
import { api } from "@/api/client.ts";
import { type Column, Subline } from "@/table/data-table.tsx";
import { FilterSearch } from "@/table/filters.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { useFilters } from "@/table/use-filters.ts";
import { useList } from "@/table/use-list.ts";
import { Button } from "@/ui/button.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Page, Tag } from "@/ui/layout.tsx";
import { Ago, formatMoment } from "@/ui/time.tsx";
import { WrappingName } from "@/ui/wrapping-name.tsx";
import { EndSessionDialog } from "./end-session-dialog.tsx";
import { useSession } from "./session.tsx";

const filterParsers = { q: parseAsString };
const methods = { token: "Kubernetes token", oidc: "Single sign-on" };

const facts: Column<ListedSession>[] = [
  {
    header: "Who",
    cell: ({ username, method, current, startedAt }) => (
      <>
        <p className="font-medium">
          <WrappingName name={username} /> {current && <Tag>This browser</Tag>}
        </p>
        <Subline>{methods[method]}</Subline>
        <div className="sm:hidden">
          <Subline>{formatMoment(startedAt)}</Subline>
        </div>
      </>
    ),
  },
  { header: "Signed in", className: "w-32 max-sm:hidden", cell: ({ startedAt }) => <Ago at={startedAt} /> },
  { header: "Expires", className: "w-48 max-md:hidden", cell: ({ expiresAt }) => formatMoment(expiresAt) },
];

export function SessionsPage() {
  const { bind, input, clear } = useFilters(filterParsers);
  const { can, username } = useSession();
  const list = useList((range) => api.sessions.list.queryOptions({ ...input, ...range }));
  const [ending, setEnding] = useState<ListedSession>();

  const action: Column<ListedSession> = {
    header: "Action",
    className: "w-20",
    cell: (session) => (
      <Button
        size="small"
        aria-label={`End ${session.username}'s session of ${formatMoment(session.startedAt)}`}
        disabledReason={
          can.endSessions || session.username === username
            ? undefined
            : "Your role does not allow you to end other people's sessions."
        }
        onClick={() => setEnding(session)}
      >
        End
      </Button>
    ),
  };
  return (
    <Page
      title="Sessions"
      description={
        can.listSessions
          ? "Who is signed in to the console. A program that sends a bearer token has no session."
          : "Where you are signed in to the console. Your role hides other people's sessions."
      }
    >
      <PagedTable
        what="sessions"
        list={list}
        columns={[...facts, action]}
        idOf={({ id }) => id}
        onClearFilters={clear}
        isLog
        empty={<Empty icon={KeyRound} title="No sessions" />}
      >
        {can.listSessions && <FilterSearch label="Search by user" {...bind("q")} />}
      </PagedTable>
      {ending && <EndSessionDialog session={ending} onClose={() => setEnding(undefined)} />}
    </Page>
  );
}
