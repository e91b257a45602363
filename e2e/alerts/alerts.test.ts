import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { uniq } from "es-toolkit";
import { expect, test } from "vitest";
import { parse } from "yaml";

const root = join(import.meta.dirname, "../..");
const [rules, cases] = ["deploy/chart/files/alerts.yaml", "e2e/alerts/cases.yaml"];
const read = (path) => readFileSync(join(root, path), "utf8");
const promtool = execFileSync(join(root, "scripts/install-promtool.sh"), { encoding: "utf8" }).trim();

test.each([
  ["are valid", ["check", "rules", "--lint-fatal", rules]],
  ["fire when they should, and only then", ["test", "rules", cases]],
])("the alert rules %s", (_, args) => {
  const { status, stdout, stderr } = spawnSync(promtool, args, { cwd: root, encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
});

test("each alert has a case in which it fires, and a row in the manual", () => {
  const alerts = parse(read(rules)).groups.flatMap((group) => group.rules.map(({ alert }) => alert));
  const fired = parse(read(cases))
    .tests.flatMap((each) => each.alert_rule_test)
    .filter(({ exp_alerts }) => exp_alerts)
    .map(({ alertname }) => alertname);
  expect(uniq(fired).sort()).toEqual(alerts.toSorted());
  expect(read("docs/monitoring.md").match(/(?<=^\| `)Taildeck\w+/gm)).toEqual(alerts);
});
