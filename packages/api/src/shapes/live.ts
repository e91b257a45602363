import type { Change } from "@taildeck/observer/views/common";

/** The stream says what to read again; it carries no content. */
export type LiveEvent =
  | { type: "changes"; changes: Change[] }
  /** Anything may have changed: the stream is new, or could not be resumed. */
  | { type: "resync" }
  | { type: "heartbeat" };
