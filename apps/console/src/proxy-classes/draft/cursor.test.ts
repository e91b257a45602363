import { expect, test } from "vitest";
import { keysAt } from "./cursor.ts";

test.each([
  ["spec:\n  metrics:\n    enable: true", ["spec", "metrics"], "enable"],
  ["spec:\n  metrics:\n    enable: true\n\n# a: b\n  sta", ["spec"], undefined],
  ["pod:\n  tolerations:\n    - key: a\n      effect: ", ["pod", "tolerations"], "effect"],
  ["pod:\n  tolerations:\n  - key: a\n  - ope", ["pod", "tolerations"], undefined],
  ["spec:\n  metrics: {}\n---\nkind: ProxyClass", [], "kind"],
])("the end of %j lies in %j", (text, parents, key) => {
  expect(keysAt(text.split("\n"))).toEqual({ parents, key });
});
