import { styleText } from "node:util";
import { messageOf } from "@taildeck/kube";
import { type Api, type ApiOptions, startApi } from "./api.ts";
import { TrialAuthenticator } from "./sign-in/trial.ts";

/** Tells the person who started a trial what it cannot see, and how to sign in. A shared console prints nothing. */
function printTrialLink({ url, runtime: { authenticator, observer, kubeContext } }: Api): void {
  if (!(authenticator instanceof TrialAuthenticator)) return;
  for (const { message, fix } of observer.notices()) console.log(`\n${message}\n${styleText("dim", fix)}`);
  console.log(
    `\n${styleText("bold", "Taildeck is ready.")} In the context ${kubeContext}, it acts as ${authenticator.owner.username}. Ctrl-C stops it.`,
  );
  authenticator.offerTokens((token) =>
    console.log(`This link signs you in once:\n\n  ${styleText("cyan", `${url}/sign-in#token=${token}`)}\n`),
  );
}

/** Runs the API as this process's main job. A bad setting ends the process, and so does a signal. */
export async function runApi(options: ApiOptions): Promise<void> {
  let api: Api | undefined;
  // These come first, because a container's main process ignores a signal that it has no listener for.
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) {
    process.on(signal, async () => {
      await api?.close();
      process.exit(0);
    });
  }
  try {
    api = await startApi(options);
  } catch (error) {
    process.stderr.write(`Taildeck cannot start. ${messageOf(error)}\n`);
    process.exit(1);
  }
  printTrialLink(api);
}
