"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { useEffect } from "react";
import { api } from "@/api/client.ts";
import { describeError } from "@/api/errors.ts";
import { withQuery } from "@/kinds/routes.ts";
import { Button, buttonStyle } from "@/ui/button.tsx";
import { cn } from "@/ui/cn.ts";
import { Input } from "@/ui/inputs.tsx";
import { panel } from "@/ui/layout.tsx";
import { Logo } from "@/ui/logo.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Prose } from "@/ui/prose.tsx";
import { nextPath } from "./next-path.ts";

// The URL carries only a code, so that a link cannot put words on this page.
const failures = new Map([
  ["expired", "Your session has ended. Sign in to go on where you were; an unsaved draft is kept."],
  ["oidc-denied", "Your identity provider refused the sign-in. Ask its administrator for access."],
  ["oidc-expired", "The sign-in took too long, or began in another browser. Try again."],
  ["oidc-failed", "Your identity provider's answer could not be verified. The console's log has the cause."],
  ["oidc-unreachable", "The console cannot reach your identity provider. Try again, or use a token."],
  ["oidc-claims", "Your identity provider sent no usable username. Check the console's OIDC claim settings."],
  [
    "oidc-unverified",
    "Your identity provider has not verified your email address. Verify it there, then try again.",
  ],
  [
    "oidc-groups",
    "You are in too many groups for your identity provider to send them: Microsoft Entra stops at 200. Ask its administrator to send only the groups assigned to this application.",
  ],
  ["database-down", "The console's database is down, so it cannot start a session. Try again shortly."],
]);

export function SignIn() {
  const search = useSearchParams();
  const next = search.get("next");
  const code = search.get("error") ?? "";

  const methods = useQuery(api.session.methods.queryOptions());
  const oidc = methods.data?.oidc;
  const { mutate, error, isPending, isSuccess } = useMutation(
    api.session.signIn.mutationOptions({
      onSuccess: () => location.replace(nextPath(next, location.origin)),
    }),
  );
  const failure = error ? describeError(error) : failures.get(code);

  // A sign-in link has its token in the fragment, which no server logs. It is removed from the history too.
  useEffect(() => {
    function followLink(): void {
      const linked = new URLSearchParams(location.hash.slice(1)).get("token");
      if (!linked) return;
      history.replaceState(null, "", location.pathname + location.search);
      mutate({ token: linked });
    }
    followLink();
    addEventListener("hashchange", followLink);
    return () => removeEventListener("hashchange", followLink);
  }, [mutate]);

  return (
    <main className="dotted grid min-h-dvh place-items-center p-4">
      <div className={cn(panel, "w-full max-w-sm space-y-5 p-7 shadow-float")}>
        <div>
          <Logo size={40} />
          <h1 className="mt-4 font-semibold text-xl tracking-tight">Sign in to Taildeck</h1>
          <p className="mt-1 text-muted text-sm">Kubernetes RBAC decides what you can see and change.</p>
        </div>
        {failure && (
          <Notice kind={!error && code === "expired" ? "info" : "error"} title={<Prose text={failure} />} />
        )}
        {oidc && (
          <>
            <a
              href={withQuery("/api/auth/oidc", { next })}
              className={cn(buttonStyle({ variant: "primary" }), "h-9 w-full")}
            >
              Continue with {oidc.name}
            </a>
            <p className="flex items-center gap-3 text-muted text-xs before:flex-1 before:border-line before:border-t after:flex-1 after:border-line after:border-t">
              or
            </p>
          </>
        )}
        {methods.data?.trial && (
          <p className="text-sm leading-6">
            <Prose text="Open the newest link in the terminal where `taildeck console` runs. Each link works once." />
          </p>
        )}
        <form
          hidden={methods.data?.trial}
          method="post"
          className="space-y-3"
          onSubmit={(event) => {
            event.preventDefault();
            mutate({ token: String(new FormData(event.currentTarget).get("token")).trim() });
          }}
        >
          <div>
            <label htmlFor="token" className="mb-1.5 block font-medium text-sm">
              Kubernetes token
            </label>
            <Input
              id="token"
              type="password"
              required
              name="token"
              aria-describedby="token-help"
              className="h-9 font-mono"
            />
            <p id="token-help" className="mt-2 text-muted text-xs leading-5">
              <Prose text="Make one with `kubectl create token <account>`." />
            </p>
          </div>
          <Button
            type="submit"
            variant={oidc ? "outline" : "primary"}
            disabled={!methods.isFetched || isPending || isSuccess}
            className="h-9 w-full"
          >
            Sign in
          </Button>
        </form>
      </div>
    </main>
  );
}
