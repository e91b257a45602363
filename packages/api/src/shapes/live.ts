import type { Change } from "@taildeck/observer/views";

/** An event of the live stream. It tells a client what to read again, and carries no content itself. */
export type LiveEvent =
  | { type: "changes"; changes: Change[] }
  /** Anything may have changed: the stream is new, or could not be resumed. */
  | { type: "resync" }
  | { type: "heartbeat" };
