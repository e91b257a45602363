import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";

const directory = join(import.meta.dirname, "../scenarios");

const names = z.array(z.string()).default([]);
const objects = z.record(z.string(), z.looseObject({ metadata: z.looseObject({}).optional() })).default({});

/** By their names in docs/compatibility.md; each has one pattern a line. */
const differences = z
  .record(
    z.string(),
    z.string().transform((text) => text.trim().split("\n")),
  )
  .default({});

/** Its actions happen in the order of these fields. */
const step = z.strictObject({
  do: z.string(),
  /** Working Tailnets, each with a simulated tailnet and a Secret. */
  addTailnets: z
    .record(
      z.string(),
      z.strictObject({ federated: z.boolean().optional(), scopes: z.array(z.string()).optional() }),
    )
    .default({}),
  /** Made in the default tailnet by someone else. */
  addTailscaleServices: z.record(z.string(), z.looseObject({})).default({}),
  addDevices: names,
  deleteDevices: names,
  /** A ready workload for each of these Services. */
  backends: names,
  create: objects,
  /** JSON merge patches: `null` removes a key. */
  patch: objects,
  delete: names,
  /** The first Pod of each of these Services' or ProxyGroups' proxies. */
  crash: names,
  restart: names,
  /** Created in a dry run, to compare what admission answers. */
  tries: objects,
  /** The devices and Tailscale Services that exist afterwards under Taildeck. */
  tailnet: z.array(z.string()),
  differences,
});

const scenario = z.strictObject({
  /** The operators' environment. */
  settings: z.record(z.string(), z.string()).default({}),
  steps: z.array(step).min(1),
  /** What remains, Warning Events included, once the scenario's objects are deleted. */
  afterwards: z.strictObject({ tailnet: names, differences }).prefault({}),
});

export type Step = z.infer<typeof step>;
export type Scenario = z.infer<typeof scenario> & { name: string };
export type Expectation = Scenario["afterwards"] & Partial<Pick<Step, "tries">>;

export function readScenarios(): Scenario[] {
  return readdirSync(directory).map((file) => {
    const parsed = scenario.safeParse(parse(readFileSync(join(directory, file), "utf8"), { merge: true }));
    if (!parsed.success) throw new Error(`${file}:\n${z.prettifyError(parsed.error)}`);
    return { name: basename(file, ".yaml"), ...parsed.data };
  });
}
