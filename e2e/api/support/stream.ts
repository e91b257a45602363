import type { AppRouter } from "@taildeck/api/router";
import type { LiveEvent } from "@taildeck/api/shapes";
import type { Change } from "@taildeck/observer/views";
import type { TRPCClient } from "@trpc/client";
import { onTestFinished as onCurrentTestFinished } from "vitest";
import { eventually } from "../../support/eventually.ts";

export interface Stream {
  events: LiveEvent[];
  /** Each as `Kind namespace/name`. */
  changes: string[];
  lastEventId?: string;
  /** The error that ended it for good. */
  endedBy?: string;
  close(): void;
}

const describe = ({ kind, namespace, name }: Change) => `${kind} ${namespace ? `${namespace}/` : ""}${name}`;

/** Resolves at the live stream's first event, and collects until the test ends. A concurrent test passes its own hook. */
export async function openStream(
  client: TRPCClient<AppRouter>,
  { lastEventId = undefined as string | undefined, onTestFinished = onCurrentTestFinished } = {},
): Promise<Stream> {
  const stream: Stream = { events: [], changes: [], close: () => subscription.unsubscribe() };
  const subscription = client.live.changes.subscribe(
    { lastEventId },
    {
      onData({ id, data }) {
        stream.lastEventId = id;
        stream.events.push(data);
        if (data.type === "changes") stream.changes.push(...data.changes.map(describe));
      },
      onError(error) {
        stream.endedBy = error.data?.code ?? error.message;
      },
    },
  );
  onTestFinished(stream.close);
  await eventually(() => stream.events.length > 0 || stream.endedBy !== undefined);
  return stream;
}
