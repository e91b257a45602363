import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { Limits, maxCallsPerUser } from "../limits/limits.ts";
import { serveMetrics } from "./metrics.ts";

test("a scrape counts against its user's limit of requests", async () => {
  const limits = new Limits();
  const { promise, resolve } = Promise.withResolvers();
  const underWay = Promise.all(range(maxCallsPerUser).map(() => limits.call("mallory", () => promise)));
  const authenticator = { identify: async () => ({ identity: { username: "mallory", groups: [] } }) };

  await expect(serveMetrics({ request: {}, authenticator, limits })).rejects.toMatchObject({
    code: "TOO_MANY_REQUESTS",
  });
  resolve();
  await underWay;
});
