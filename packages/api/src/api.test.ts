import { expect, test } from "vitest";
import { startApi } from "./api.ts";

test.each(["0.0.0.0", "::", "", "127.0.0.1.example.com", "192.0.2.7", undefined])(
  "a trial refuses to listen on %j",
  async (host) => {
    await expect(startApi({ env: {}, trial: {}, host, port: 0 })).rejects.toThrow("listens only on loopback");
  },
);
