import { messageOf } from "@taildeck/kube/errors";
import { type Api, type ApiOptions, startApi } from "./api.ts";
import { welcome } from "./trial-terminal.ts";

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
  welcome(api);
}
