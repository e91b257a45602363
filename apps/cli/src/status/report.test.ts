import { expect, test } from "vitest";
import { asJson, printable } from "../inspect/text.ts";
import { asTable, exitCodeOf } from "./report.ts";

const item = (verdict, message = "") => {
  const [status, reason] = verdict.split("/");
  const health = { status, reason, message, fix: "" };
  return { kind: "Service", namespace: "shop", name: "web", tailnet: "prod", health };
};

test.for([
  [[], "down", 0],
  [["Healthy/Healthy", "Progressing/RollingOut"], "unknown", 0],
  [["Degraded/ReplicaCrashing"], "down", 0],
  [["Degraded/ReplicaCrashing"], "degraded", 1],
  [["Down/NoReadyEndpoints"], "unknown", 1],
  [["Unknown/NoTailnetCredentials"], "degraded", 0],
  [["Unknown/NoTailnetCredentials"], "unknown", 1],
  [["Unknown/TailnetUnreachable"], "down", 2],
  [["Progressing/AwaitingTailnet"], "down", 2],
  [["Unknown/TailnetUnreachable", "Down/NoReadyEndpoints"], "down", 1],
])("%j with --fail-on %s exits with %i", ([verdicts, failOn, code]) => {
  expect(exitCodeOf({ items: verdicts.map((verdict) => item(verdict)) }, failOn)).toBe(code);
});

const hostile = "a\u001b[2J\r\n0 Down\u009b\u202e\u{e0041}é";

test("a user's text can neither steer the terminal nor start a line", () => {
  const items = [item("Down/InvalidService", hostile)];
  expect(asTable({ items, counts: { Down: 1 }, notices: [] }).split("\n\n")).toEqual([
    "KIND      NAMESPACE   NAME   TAILNET   READY   STATUS   REASON\nService   shop        web    prod      -       Down     InvalidService",
    "Service shop/web is Down\n  a\\u001b[2J\\u000d\\n0 Down\\u009b\\u202e\\udb40\\udc41é",
    "1 Down",
  ]);
});

test("and in JSON it keeps its value", () => {
  const json = printable(asJson([hostile]));
  expect(json).toMatch(/^[ -~é\n]*$/);
  expect(JSON.parse(json)).toEqual([hostile]);
});
