import { styleText } from "node:util";
import type { Api } from "./api.ts";
import { TrialAuthenticator } from "./sign-in/trial.ts";

/** Tells the person who started a trial what it cannot see, and how to sign in. A shared console prints nothing. */
export function welcome({ url, runtime: { authenticator, observer, kubeContext } }: Api): void {
  if (!(authenticator instanceof TrialAuthenticator)) return;
  for (const { message, fix } of observer.notices()) console.log(`\n${message}\n${styleText("dim", fix)}`);
  console.log(
    `\n${styleText("bold", "Taildeck is ready.")} In the context ${kubeContext}, it acts as ${authenticator.owner.username}. Ctrl-C stops it.`,
  );
  authenticator.offerTokens((token) =>
    console.log(`This link signs you in once:\n\n  ${styleText("cyan", `${url}/sign-in#token=${token}`)}\n`),
  );
}
