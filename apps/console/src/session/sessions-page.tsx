"use client";

import type { ListedSession } from "@taildeck/api/shapes";
import { useMutation } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { parseAsString } from "nuqs";
import { useState } from "react";
import { api, client, refreshQueries } from "@/api/client.ts";
import { FailureNotice } from "@/api/loaded.tsx";
import { type Column, Subline } from "@/table/data-table.tsx";
import { FilterSearch } from "@/table/filters.tsx";
import { PagedTable } from "@/table/paged-table.tsx";
import { useList } from "@/table/use-list.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Empty } from "@/ui/empty.tsx";
import { Page, Tag } from "@/ui/layout.tsx";
import { Ago, formatMoment } from "@/ui/time.tsx";
import { WrappingName } from "@/ui/wrapping-name.tsx";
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
  const { can, username } = useSession();
  const list = useList(filterParsers, (input) => api.sessions.list.queryOptions(input));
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
        isLog
        empty={<Empty icon={KeyRound} title="No sessions" />}
      >
        {can.listSessions && <FilterSearch label="Search by user" {...list.bind("q")} />}
      </PagedTable>
      {ending && <EndSessionDialog session={ending} onClose={() => setEnding(undefined)} />}
    </Page>
  );
}

function EndSessionDialog({ session, onClose }: { session: ListedSession; onClose: () => void }) {
  const { id, username, method, startedAt, current } = session;
  const { mutate, isPending, error } = useMutation({
    mutationFn: (which: "one" | "all") =>
      which === "one" ? client.sessions.end.mutate({ id }) : client.sessions.endAll.mutate({ username }),
    onSuccess: onClose,
    onSettled: refreshQueries,
  });

  const footer = (
    <>
      <Button disabled={isPending} onClick={() => mutate("all")}>
        End all of this user's
      </Button>
      <Button variant="danger" disabled={isPending} onClick={() => mutate("one")}>
        End this session
      </Button>
    </>
  );
  return (
    <Dialog title="End this session?" onClose={onClose} cancel="Cancel" footer={footer}>
      <p className="wrap-anywhere">
        <span className="font-semibold">{username}</span> signed in on {formatMoment(startedAt)}.{" "}
        {current ? "This signs you out." : "That browser is signed out within seconds."}
      </p>
      <p className="text-muted text-sm">
        They can sign in again. To keep someone out,{" "}
        {method === "oidc" ? "disable them at the identity provider" : "revoke their token"} or remove their
        role binding.
      </p>
      <FailureNotice title="Not ended" error={error} />
    </Dialog>
  );
}
