import { messageOf } from "@taildeck/kube";
import { attempt } from "es-toolkit";
import { z } from "zod";
import type { Context } from "../runtime/context.ts";
import { type ClaimsRefusal, identityFromClaims } from "../sign-in/claims.ts";
import { challengeShape, type OidcProvider } from "../sign-in/oidc.ts";
import { describeOidcError } from "../sign-in/oidc-client.ts";
import { isUnavailable } from "../store/database.ts";

const attemptLifetimeMs = 10 * 60_000;
const maxReturnPathLength = 1_000;

const signInAttempt = challengeShape.extend({ next: z.string() });

/** The sign-in page has its own sentence for each failure, so it shows no text from the provider or a link. */
type Failure =
  | "oidc-denied"
  | "oidc-expired"
  | "oidc-failed"
  | "oidc-unreachable"
  | "database-down"
  | ClaimsRefusal["failure"];

function redirect(location: URL): Response {
  return new Response(null, {
    status: 303,
    headers: { location: location.href, "referrer-policy": "no-referrer" },
  });
}

function fail({ log, origin }: Context, failure: Failure, cause: string): Response {
  log.warn({ failure, cause }, "an OIDC sign-in failed");
  return redirect(new URL(`/sign-in?error=${failure}`, origin));
}

/** Returns where to go after sign-in. A link must not be able to send people on to another site. */
export function returnUrl(next: string, origin: URL): URL {
  const url = URL.parse(next, origin.href);
  return url?.href.startsWith(`${origin.origin}/`) ? url : new URL("/", origin);
}

export async function beginOidc(context: Context, oidc: OidcProvider): Promise<Response> {
  const wanted = new URL(context.request.url).searchParams.get("next") ?? "/";
  const next = wanted.length > maxReturnPathLength ? "/" : wanted;
  try {
    const { url, challenge } = await oidc.begin();
    context.cookies.set(
      "oidc",
      JSON.stringify({ ...challenge, next }),
      new Date(Date.now() + attemptLifetimeMs),
    );
    return redirect(url);
  } catch (error) {
    return fail(context, "oidc-unreachable", describeOidcError(error));
  }
}

export async function finishOidc(context: Context, oidc: OidcProvider): Promise<Response> {
  const { cookies, request, authenticator, origin } = context;
  const { search, searchParams } = new URL(request.url);
  const [, begun] = attempt(() => signInAttempt.parse(JSON.parse(cookies.get("oidc") ?? "")));
  if (!begun || begun.state !== searchParams.get("state")) {
    return fail(context, "oidc-expired", "this browser did not begin this sign-in, or took over ten minutes");
  }
  cookies.clear("oidc");
  try {
    const { grant, expiresAt } = await oidc.finish(search, begun);
    const identity = identityFromClaims(grant.claims, oidc.settings);
    if ("refusal" in identity) return fail(context, identity.failure, identity.refusal);
    await authenticator.signIn({ identity, expiresAt }, { grant }, cookies);
    return redirect(returnUrl(begun.next, origin));
  } catch (error) {
    if (isUnavailable(error)) return fail(context, "database-down", messageOf(error));
    const failure = searchParams.get("error") === "access_denied" ? "oidc-denied" : "oidc-failed";
    return fail(context, failure, describeOidcError(error));
  }
}
