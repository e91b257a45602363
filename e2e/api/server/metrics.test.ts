import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot } from "@taildeck/sandbox";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { eventually } from "../../support/eventually.ts";
import { cluster, useOwnApi } from "./fixture.ts";

const api = await useOwnApi();

const scrape = (who) => fetch(`${api.url}/api/metrics`, { headers: api.headersOf(who) });
const textFor = async (who) => (await scrape(who)).text();
const samplesIn = (text) => text.split("\n").filter((line) => /^\w/.test(line));
const read = (path) => readFileSync(join(repositoryRoot, path), "utf8");
const namesIn = (text) =>
  new Set(text.match(/\btaildeck_\w+/g).map((name) => name.replace(/_(count|sum|bucket)$/, "")));

describe("metrics", () => {
  const web =
    'taildeck_service_health{kind="Service",service_namespace="shop",service_name="web",tailnet="(default)",status="Healthy",reason="Healthy"} 1';

  test("have each Service's health, the age of the watches and the calls to each tailnet", async () => {
    await eventually(async () =>
      expect(samplesIn(await textFor("viewer"))).toEqual(
        expect.arrayContaining([
          web,
          expect.stringMatching(
            /^taildeck_service_health.*"empty".*status="Down",reason="NoReadyEndpoints"} 1$/,
          ),
          expect.stringMatching(/^taildeck_proxy_group_health{proxy_group="edge".*status="Healthy".*} 1$/),
          expect.stringMatching(/^taildeck_console_watch_age_seconds{resource="services"} \d{1,2}(\.\d+)?$/),
          expect.stringMatching(
            /^taildeck_console_control_api_requests_total{tailnet="staging",method="GET",code="200"} [1-9]/,
          ),
        ]),
      ),
    );
    const response = await scrape("viewer");
    expect(response.headers.get("content-type")).toMatch(/^text\/plain; version=0\.0\.4/);
    expect(await response.text()).not.toMatch(/^taildeck_(connector_health|console_notice)/m);
  });

  test("need a token, and hold only what it may list", async () => {
    expect((await scrape({})).status).toBe(401);
    const hers = await textFor("alice");
    expect(samplesIn(hers)).toContain(web);
    expect(hers).not.toMatch(/bank|edge|staging/);
    expect(await textFor("nobody")).not.toMatch(/shop|bank|edge|staging/);
  });

  test("are all that the alerts and the manual name", async () => {
    const exported =
      (await textFor("viewer")) + (await (await fetch(`${cluster.operator.url}/metrics`)).text());
    expect(namesIn(read("docs/monitoring.md"))).toEqual(namesIn(exported));
    const rules = parse(read("deploy/chart/files/alerts.yaml")).groups.flatMap(({ rules }) => rules);
    expect([...namesIn(rules.map(({ expr }) => expr).join()).difference(namesIn(exported))]).toEqual([]);
  });
});
