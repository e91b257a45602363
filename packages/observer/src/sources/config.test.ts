import { expect, test } from "vitest";
import { readObserverConfig } from "./config.ts";

test("nothing needs to be set, and an empty variable counts as unset", () => {
  expect(readObserverConfig({ TAILNET_POLL_SECONDS: "", CLUSTERS: "" })).toMatchObject({
    credentials: undefined,
    budget: { intervalSeconds: 30, requestsPerMinute: 600 },
    graceMs: 120_000,
    clusters: new Map(),
  });
});

test.for([
  ["CLUSTERS", "eu-west", "must be JSON"],
  ["CLUSTERS", '{"n1": {"name": "eu", "consoleUrl": "javascript:alert(1)"}}', "http or https"],
  ["CLUSTERS", '{"n1": {"name": "eu", "url": "https://eu.example.com"}}', "consoleUrl"],
  ["OPERATOR_LOGIN_SERVER", "control.example.com", "http or https"],
  ["OPERATOR_NAMESPACE", "Tail Scale", "namespace"],
  ["CLIENT_AUDIENCE", "api.tailscale.com/k123", "needs CLIENT_ID"],
  ["TAILNET_POLL_SECONDS", "30s", "whole number"],
  ["HEALTH_GRACE_SECONDS", "0", "from 1 to"],
])("%s=%s is refused", ([name, value, words]) => {
  expect(() => readObserverConfig({ [name]: value })).toThrow(new RegExp(`^${name}: .*${words}`));
});

test("a budget too small for the interval is refused", () => {
  expect(() => readObserverConfig({ TAILNET_POLL_SECONDS: "2", TAILNET_REQUESTS_PER_MINUTE: "60" })).toThrow(
    "at least 120",
  );
});
