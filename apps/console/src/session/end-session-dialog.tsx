import type { ListedSession } from "@taildeck/api/shapes";
import { useMutation } from "@tanstack/react-query";
import { client, refreshQueries } from "@/api/client.ts";
import { FailureNotice } from "@/api/failure-notice.tsx";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { formatMoment } from "@/ui/time.tsx";

export function EndSessionDialog({ session, onClose }: { session: ListedSession; onClose: () => void }) {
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
