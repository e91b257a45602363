import { expect, test } from "vitest";
import { trimService } from "./trimming.ts";

const ours = { "tailscale.com/proxy_class": "misspelt", "taildeck/paused": "true" };
const serviceIn = (namespace, keys) => ({
  metadata: { namespace, name: "web", finalizers: ["example.com/theirs"], labels: keys, annotations: keys },
  spec: { selector: { app: "web" } },
  status: { conditions: [{ type: "Theirs" }] },
});

test("a Service keeps our keys, and every list that a patch would replace", () => {
  const service = serviceIn("shop", { ...ours, team: "web", "nottailscale.com/x": "" });
  expect(trimService(service, "tailscale")).toEqual(serviceIn("shop", ours));
});

test("one in our namespace stays whole, since it may be written back", () => {
  const service = serviceIn("tailscale", { ...ours, team: "web" });
  expect(trimService(service, "tailscale")).toEqual(service);
});
