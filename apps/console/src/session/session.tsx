import type { Session } from "@taildeck/api/shapes";
import { useMutation, useMutationState, useQuery } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useEffect } from "react";
import { api } from "@/api/client.ts";
import { errorCodeOf } from "@/api/errors.ts";
import { Loaded } from "@/api/loaded.tsx";
import { withQuery } from "@/kinds/routes.ts";

const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("useSession needs a SignedIn above it");
  return session;
}

/** Shows its children to someone who is signed in, and sends everyone else to do so. */
export function SignedIn({ children }: { children: ReactNode }) {
  const query = useQuery(api.session.current.queryOptions());
  const refused = errorCodeOf(query.error) === "UNAUTHORIZED";
  const expired = query.data !== undefined;
  // Signing out redirects by itself, and must not be reported as an expired session.
  const signingOut = useMutationState({ filters: { mutationKey: api.session.signOut.mutationKey() } }).some(
    ({ status }) => status !== "error",
  );

  useEffect(() => {
    if (!refused || signingOut) return;
    const next = location.pathname + location.search;
    // A full page load leaves nothing of this session in memory for the next user.
    location.replace(
      withQuery("/sign-in", { next: next === "/" ? null : next, error: expired ? "expired" : null }),
    );
  }, [refused, expired, signingOut]);

  if (refused || !query.isFetched) return null;
  if (query.data) return <SessionContext value={query.data}>{children}</SessionContext>;
  return (
    <main className="grid min-h-dvh place-items-center">
      <Loaded query={query} what="the console">
        {() => null}
      </Loaded>
    </main>
  );
}

export function useSignOut() {
  return useMutation(
    api.session.signOut.mutationOptions({
      onSuccess() {
        // sessionStorage holds this user's unsaved drafts.
        sessionStorage.clear();
        location.assign("/sign-in");
      },
    }),
  );
}
