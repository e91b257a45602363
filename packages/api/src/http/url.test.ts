import { expect, test } from "vitest";
import { requireKnownParameters } from "./url.ts";

const check = (target) => () => requireKnownParameters(new URL(`http://localhost/api/v1${target}`));

test.for([
  ["/services?namespce=shop", /^namespce: this route has no such parameter\. It takes .*namespace/],
  ["/Services/?Namespace=shop", /^Namespace: /],
  ["/services?status=Down&status=Degraded", /^status: is given more than once/],
  ["/services/shop/web?name=cart", /^name: .* It takes kind\.$/],
  ["/notices?tailnet=staging", /It takes none\.$/],
])("%s is refused", ([target, message]) => {
  expect(check(target)).toThrow(message);
});

test.for(["/services?kind=Ingress&limit=1&tailnet=", "/versions?tailnet=staging", "/nothing?at=all"])(
  "%s is left to the router",
  (target) => {
    expect(check(target)).not.toThrow();
  },
);
