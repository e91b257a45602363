import { expect, test } from "vitest";
import { advertisedRoutesOf, routeProblems } from "./routes.ts";

const router = (advertiseRoutes, exitNode = false) => ({
  spec: { subnetRouter: { advertiseRoutes }, exitNode },
});

test("routes are canonical, unique, and sorted by length, family and address", () => {
  const typed = [
    "192.168.0.0/16",
    "FD00:0:0::/16",
    "10.0.0.0/16",
    "9.0.0.0/16",
    "10.0.0.0/8",
    "10.0.0.0/8",
    "0.0.0.0/0",
  ];
  expect(advertisedRoutesOf(router(typed, true))).toEqual([
    "0.0.0.0/0",
    "::/0",
    "10.0.0.0/8",
    "9.0.0.0/16",
    "10.0.0.0/16",
    "192.168.0.0/16",
    "fd00::/16",
  ]);
});

test.for([
  [["10.0.0.1/32", "fd7a:115c:a1e0:b1a:0:ffff::/96", "0.0.0.0/0", "::/0"], []],
  [
    ["010.0.0.0/8", "10.0.0.0/33"],
    ["route 010.0.0.0/8 is invalid", "route 10.0.0.0/33 is invalid"],
  ],
  [["fd00::1/64"], ["route fd00::1/64 has non-address bits set; expected fd00::/64"]],
  [["fd7a:115c:a1e0:b1a::/64"], ["4-in-6 prefix must be at least a /96"]],
  [["fd7a:115c:a1e0:b1a:1:0::/96"], ["contains invalid site ID 00010000; must be 0xffff or less"]],
  [["0.0.0.0/0"], ["please also advertise ::/0"]],
  [["::/0"], ["please also advertise 0.0.0.0/0"]],
])("%j has the problems %j", ([routes, problems]) => {
  expect(routeProblems(router(routes))).toEqual(problems.map((text) => expect.stringContaining(text)));
});
