// Safeguards that the suite must miss when they are taken out. Nothing in the product knows of these.

export interface Mutant {
  /** From the repository's root. */
  file: string;
  /** Must occur there exactly once. */
  text: string;
  becomes: string;
  /** Passes on the product as it is. */
  seed: string;
  /** What the suite must then say. */
  complaint: string;
}

const operator = "apps/operator/src";

export const mutants: Record<string, Mutant> = {
  "deletes without asking whether we own it": {
    file: "packages/reconcile/src/common/tailscale-service.ts",
    text: "!found || !isOwnedBy(found, operatorId, groupUid)",
    becomes: "!found",
    seed: "disowned-service/create/kill/putService:svc:shop-web:1",
    complaint: "lost TailscaleService svc:shop-web, which was still wanted",
  },
  "deletes without asking who else owns it": {
    file: "packages/reconcile/src/common/tailscale-service.ts",
    text: "return others.length ?",
    becomes: "return false ?",
    seed: "shared-service/delete/kill/putService:svc:shop-web:1",
    complaint: "lost TailscaleService svc:shop-web, which was still wanted",
  },
  "makes a proxy without a finalizer": {
    file: `${operator}/controllers/proxies/standalone.ts`,
    text: "await pass.addFinalizer(Finalizer.default);",
    becomes: "",
    seed: "proxy-class/create/kill-and-delete/create:statefulsets:ts-web:1",
    complaint: "vanished while the tailnet still had shop-web",
  },
  "publishes a Tailscale Service without a finalizer": {
    file: `${operator}/controllers/exposure/on-ingress-group.ts`,
    text: "await pass.addFinalizer(finalizer);",
    becomes: "",
    seed: "ha-service/create/kill-and-delete/putService:svc:shop-web:1",
    complaint: "vanished while the tailnet still had svc:",
  },
  "believes that what its cache lacks is gone": {
    file: `${operator}/runtime/start.ts`,
    text: "!(await cache.confirmGone(key, signal))",
    becomes: "false",
    seed: "ha-service/create/empty-lists/services",
    complaint: "lost TailscaleService svc:shop-cart, which was still wanted",
  },
};
