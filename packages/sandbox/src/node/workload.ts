import { type Deployment, parseKey } from "@taildeck/reconcile/kubernetes";

/**
 * A stand-in backend `namespace/name`, labelled `app: <name>`.
 * An image with `never-ready` or `does-not-exist` in its name does as it says.
 */
export function workload(key: string, { replicas = 1, image = "example.com/app:1" } = {}): Deployment {
  const metadata = parseKey(key);
  const labels = { app: metadata.name };
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata,
    spec: {
      replicas,
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [{ name: "app", image }] } },
    },
  };
}
