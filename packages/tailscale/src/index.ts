export { idOfKey, TailscaleClient, type TailscaleClientOptions } from "./client.ts";
export { type Credentials, credentialsFromEnv, credentialsOf } from "./credentials.ts";
export { isMachineName, isRefusedRead, isTailscaleError } from "./errors.ts";
export type { Urgency } from "./host-queue.ts";
export type { AuthKey, Device, TailscaleService } from "./models.ts";
export { monotonicNow, type Polled, type PollResult, TailnetPoller } from "./poller.ts";
