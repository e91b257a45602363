import { parseKey } from "@taildeck/reconcile/kubernetes";
import { expect } from "vitest";
import { eventually } from "../../support/eventually.ts";
import type { TestApi } from "./api.ts";

/** These settings shorten the API's waits, so that a stuck step shows in seconds. */
export const briskPolling = {
  TAILNET_POLL_SECONDS: "1",
  TAILNET_REQUESTS_PER_MINUTE: "6000",
  HEALTH_GRACE_SECONDS: "5",
};

/** Makes a function that waits for an object's verdict, such as "Down/ReplicaGone", and returns its detail. */
export function verdictWaiter<Detail extends { health: Record<"status" | "reason" | "message", string> }>(
  detailOf: (key: string) => Promise<Detail>,
) {
  return (key: string, expected: string, rest: object = {}) =>
    eventually(async () => {
      const detail = await detailOf(key);
      const { status, reason, message } = detail.health;
      expect(`${status}/${reason}`, `${key}: ${message}`).toBe(expected);
      expect(detail).toMatchObject(rest);
      return detail;
    });
}

/** Helpers that wait for the API's verdict on a Service or an Ingress. */
export function diagnose(api: TestApi, kind: "Service" | "Ingress" = "Service") {
  const detailOf = (key: string, who = "admin") => {
    const { namespace = "", name } = parseKey(key);
    return api.as(who).services.get.query({ kind, namespace, name });
  };

  const verdict = verdictWaiter(detailOf);

  return {
    detailOf,
    verdict,
    healthy: (key: string) => verdict(key, "Healthy/Healthy", { serving: true, applied: true }),

    /** Also waits until exactly these hops are marked, each given as its kind or, for a replica, its name. */
    fails: (key: string, expected: string, hops: string[], rest: object = {}) =>
      eventually(async () => {
        const detail = await verdict(key, expected, rest);
        const failing = detail.path.filter((hop) => hop.failing);
        expect(failing.map(({ kind, name }) => (kind === "replica" ? name : kind))).toEqual(hops);
        expect(detail.health.fix).not.toBe("");
        return detail;
      }),
  };
}

export const saying = (text: string) => ({ health: { message: expect.stringContaining(text) } });
