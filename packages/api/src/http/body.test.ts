import { expect, test, vi } from "vitest";
import { withJsonBody } from "./body.ts";

const reset = Object.assign(new Error("aborted"), { code: "ECONNRESET" });
const options = { whenEmpty: "{}", reserve: async () => {} };

test.each([
  ["breaks off", (stream) => stream.error(reset), "BAD_REQUEST"],
  ["never ends", (stream) => stream.enqueue(new Uint8Array(2 ** 20)), "PAYLOAD_TOO_LARGE"],
])("an upload that %s is the caller's fault", async (_, pull, code) => {
  const body = new ReadableStream({ pull });
  const request = new Request("http://console/", { method: "POST", body, duplex: "half" });
  await expect(withJsonBody(request, options)).rejects.toMatchObject({ code });
});

const post = (body, headers = {}) =>
  new Request("http://console/", {
    method: "POST",
    body,
    duplex: "half",
    headers: { "content-type": "application/json", ...headers },
  });

test.each([
  ["a string", JSON.stringify("x".repeat(1000)), "must be a JSON object"],
  ["a list", "[1]", "must be a JSON object"],
  ["deep nesting", `{"a":${"[".repeat(2000)}${"]".repeat(2000)}}`, "over 1000 values"],
  ["many fields", `{${'"a\\\\":1,'.repeat(2000)}"b":1}`, "over 1000 values"],
])("%s is refused before it is parsed", async (_, body, message) => {
  await expect(withJsonBody(post(body), options)).rejects.toThrow(message);
});

test("punctuation in a string counts for nothing", async () => {
  const yaml = '"{[,\\'.repeat(2000);
  const request = await withJsonBody(post(JSON.stringify({ yaml })), options);
  expect(await request.json()).toEqual({ yaml });
});

test("a large body is not read until there is room for it", async () => {
  const pull = vi.fn();
  const request = post(new ReadableStream({ pull }, { highWaterMark: 0 }), { "content-length": 2 ** 20 });
  const reserve = () => Promise.reject(new Error("no room"));
  await expect(withJsonBody(request, { ...options, reserve })).rejects.toThrow("no room");
  expect(pull).not.toHaveBeenCalled();
});

test("a body of unknown length asks for room as it arrives", async () => {
  const chunks = ReadableStream.from([1, 2, 3].map(() => Buffer.alloc(2 ** 16, "#")));
  const reserve = vi.fn(async () => {});
  await withJsonBody(post(chunks, { "content-type": "application/yaml" }), { ...options, reserve });
  expect(reserve.mock.calls).toEqual([[2 ** 16], [2 ** 16]]);
});
