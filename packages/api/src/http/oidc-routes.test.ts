import { expect, test } from "vitest";
import { returnUrl } from "./oidc-routes.ts";

const origin = new URL("https://deck.example.com");

test.each([
  ["/services?status=Down", "/services?status=Down"],
  ["/.//other.example", "//other.example"],
  ["//other.example", "/"],
  ["/\\other.example", "/"],
  ["/\t/other.example", "/"],
  ["https://deck.example.com.other.example/", "/"],
  ["https://deck.example.com@other.example/", "/"],
  ["javascript:alert(1)", "/"],
  ["blob:https://deck.example.com/1", "/"],
])("after sign-in, %j leads to %s on the console", (next, path) => {
  expect(returnUrl(next, origin).href).toBe(`https://deck.example.com${path}`);
});
