import { maxStreamsPerUser } from "@taildeck/api/internal/limits/limits";
import { countBy, range } from "es-toolkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { eventually } from "../../support/eventually.ts";
import { bearer } from "../support/api.ts";
import { openStream } from "../support/stream.ts";
import { serviceAccountToken, useOwnApi } from "./fixture.ts";

const api = await useOwnApi();

describe("one user's limits", () => {
  function useRequests() {
    const controller = new AbortController();
    onTestFinished(() => controller.abort());
    const send = (who, path, init = {}) =>
      fetch(`${api.url}/api/v1${path}`, {
        ...init,
        headers: { ...api.headersOf(who), ...init.headers },
        signal: controller.signal,
      });
    return { send, abort: () => controller.abort() };
  }

  test("streams past the limit get 429, others' do not, and closing them makes room", async () => {
    const watcher = bearer(await serviceAccountToken("watcher"));
    const { send, abort } = useRequests();
    const replies = await Promise.all(range(maxStreamsPerUser + 3).map(() => send(watcher, "/changes")));
    expect(countBy(replies, ({ status }) => status)).toEqual({ 200: maxStreamsPerUser, 429: 3 });
    expect(await openStream(api.as(watcher))).toMatchObject({ endedBy: "TOO_MANY_REQUESTS" });
    expect((await send("viewer", "/changes")).status).toBe(200);

    abort();
    const later = useRequests();
    await eventually(async () => expect((await later.send(watcher, "/changes")).status).toBe(200));
  });

  test("while a user's large uploads are under way, their next gets 429 and another user's is served", async () => {
    const uploader = bearer(await serviceAccountToken("uploader"));
    const { send, abort } = useRequests();
    const preview = (who, body, { through = send, headers = {} } = {}) =>
      through(who, "/proxy-classes/preview", {
        method: "POST",
        headers: { "content-type": "application/yaml", ...headers },
        body,
        duplex: "half",
      });
    const comment = "#".repeat(2 ** 20);
    const beginUpload = () =>
      preview(uploader, new ReadableStream({ start: (stream) => stream.enqueue(Buffer.from("#")) }), {
        headers: { "content-length": `${3.5 * 2 ** 20}` },
      });
    // Neither is ever finished, so the first keeps its room and only the second is answered.
    expect((await Promise.race([beginUpload(), beginUpload()])).status).toBe(429);
    expect((await preview(uploader, comment)).status).toBe(429);
    expect((await preview("viewer", comment)).status).toBe(200);
    expect((await send(uploader, "/session")).status).toBe(200);

    abort();
    const later = useRequests();
    await eventually(async () =>
      expect((await preview(uploader, comment, { through: later.send })).status).toBe(200),
    );
  });
});
