import { messageOf } from "@taildeck/kube/errors";
import { startApi } from "./api.ts";
import { provideApi } from "./server.ts";
import { welcome } from "./trial-terminal.ts";

/** Starts the API as this process's main job: a bad setting ends the process, and so does a signal. */
export async function runApi(): Promise<void> {
  const starting = startApi({ env: process.env }).catch((error) => {
    process.stderr.write(`Taildeck cannot start. ${messageOf(error)}\n`);
    process.exit(1);
  });
  provideApi(starting);
  const api = await starting;
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"] as const) {
    // Next's own handler would wait for the live streams forever, or exit before the database is closed.
    process.removeAllListeners(signal).on(signal, () => api.close().then(() => process.exit(0)));
  }
  if (api.trial) welcome(api.trial);
}
