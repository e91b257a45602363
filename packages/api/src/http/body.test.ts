import { expect, test } from "vitest";
import { withJsonBody } from "./body.ts";

const reset = Object.assign(new Error("aborted"), { code: "ECONNRESET" });

test.each([
  ["breaks off", (stream) => stream.error(reset), "BAD_REQUEST"],
  ["never ends", (stream) => stream.enqueue(new Uint8Array(2 ** 20)), "PAYLOAD_TOO_LARGE"],
])("an upload that %s is the caller's fault", async (_, pull, code) => {
  const body = new ReadableStream({ pull });
  const request = new Request("http://console/", { method: "POST", body, duplex: "half" });
  await expect(withJsonBody(request, "{}")).rejects.toMatchObject({ code });
});
