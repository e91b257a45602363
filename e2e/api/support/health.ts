import { parseKey } from "@taildeck/reconcile/kubernetes/objects";
import { expect } from "vitest";
import { eventually } from "../../support/eventually.ts";
import type { TestApi } from "./api.ts";

/** Short waits, so that a stuck step shows in seconds. */
export const briskPolling = {
  TAILNET_POLL_SECONDS: "1",
  TAILNET_REQUESTS_PER_MINUTE: "6000",
  HEALTH_GRACE_SECONDS: "5",
};

export function diagnose(api: TestApi, kind: "Service" | "Ingress" = "Service") {
  const detailOf = (key: string, who = "admin") => {
    const { namespace = "", name } = parseKey(key);
    return api.as(who).services.get.query({ kind, namespace, name });
  };

  /** Waits for a verdict, such as "Down/ReplicaGone", and returns the Service's detail. */
  const verdict = (key: string, expected: string, rest: object = {}) =>
    eventually(async () => {
      const detail = await detailOf(key);
      const { status, reason, message } = detail.health;
      expect(`${status}/${reason}`, `${key}: ${message}`).toBe(expected);
      expect(detail).toMatchObject(rest);
      return detail;
    });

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
