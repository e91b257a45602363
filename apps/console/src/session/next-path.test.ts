import { expect, test } from "vitest";
import { nextPath } from "./next-path.ts";

test.each([
  [null, "/"],
  ["/services?status=Down", "/services?status=Down"],
  ["https://console.example/proxies", "/proxies"],
  ["/sign-in?next=/sign-in", "/"],
  ["https://other.example/", "/"],
  ["//other.example", "/"],
  ["/\\other.example", "/"],
  ["/.//other.example", "/"],
  ["javascript:void 0", "/"],
  ["http://[", "/"],
])("after signing in, %j leads to %s", (next, path) => {
  expect(nextPath(next, "https://console.example")).toBe(path);
});
