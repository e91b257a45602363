import { setTimeout as delay } from "node:timers/promises";
import { isEqual } from "es-toolkit";
import { expect } from "vitest";
import { diagnose } from "../../api/support/health.ts";
import type { Release } from "./release.ts";
import { request } from "./request.ts";
import type { Path } from "./testbed.ts";

const pauseMs = 1_000;
/** Control takes a moment to tell the other nodes of a change, and health cannot see that. */
const propagationMs = 8_000;
/** Health reads the tailnet every 30 s by default. */
const pollingMs = 30_000 + propagationMs;
/** A request that nobody answers takes 3 s, so this many fit into `propagationMs`. */
const mostFailuresWhileHealthy = 2;

/** One request, and what health said both before and after it. */
export interface Sample {
  at: number;
  succeeded: boolean;
  /** Such as "Progressing/RouteNotApplied". */
  verdict: string;
  serving: boolean | null;
}

/** Sends requests along a path and reads its health, until the returned function is called for the samples. */
function sampleHealth({ api }: Release, { service, kind, from, url }: Path): () => Promise<Sample[]> {
  const { detailOf } = diagnose({ as: () => api }, kind);
  const read = () =>
    detailOf(service).then(
      ({ health, serving }) => ({ verdict: `${health.status}/${health.reason}`, serving }),
      // The console has no verdict before it has seen the object.
      (error) => (error.data?.code === "NOT_FOUND" ? undefined : Promise.reject(error)),
    );
  const samples: Sample[] = [];
  let isStopped = false;

  async function sample(): Promise<void> {
    const at = Date.now();
    const before = await read();
    const succeeded = (await request(from, url)) !== undefined;
    const after = await read();
    if (before && isEqual(before, after)) samples.push({ at, succeeded, ...before });
  }

  const sampling = (async () => {
    for (; !isStopped; await delay(pauseMs)) await sample();
    // In a short step, the verdict may have changed during every request so far.
    await sample();
  })();
  // A failure surfaces when the samples are asked for.
  sampling.catch(() => {});

  return async () => {
    isStopped = true;
    await sampling;
    return samples;
  };
}

/** For how long, at most, samples of this kind followed one another. A single one counts as no time. */
function longestRunMs(samples: Sample[], matches: (sample: Sample) => boolean): number {
  let longest = 0;
  let since: number | undefined;
  for (const sample of samples) {
    since = matches(sample) ? (since ?? sample.at) : undefined;
    longest = Math.max(longest, sample.at - (since ?? sample.at));
  }
  return longest;
}

/** The samples as lines for a person to read, one for each change. */
export function timeline(samples: Sample[]): string {
  const describe = ({ succeeded, verdict, serving }: Sample) =>
    `requests ${succeeded ? "succeed" : "fail"}; ${verdict}, serving: ${serving}`;
  return samples
    .filter((sample, index) => index === 0 || describe(sample) !== describe(samples[index - 1] as Sample))
    .map((sample) => `${Math.round((sample.at - (samples[0]?.at ?? 0)) / 1000)} s: ${describe(sample)}`)
    .join("\n");
}

/** Runs `step` while it samples these paths, and fails if health and requests were at odds for longer than they may be. */
export async function agreeingThroughout<T>(release: Release, paths: Path[], step: () => Promise<T>) {
  const stops = paths.map((path) => sampleHealth(release, path));
  const stopAll = () => Promise.all(stops.map((stop) => stop()));
  const result = await step().finally(stopAll);
  const samplesOfPaths = await stopAll();
  for (const [index, samples] of samplesOfPaths.entries()) {
    const story = `${paths[index]?.service}:\n${timeline(samples)}`;
    const tooHopefulMs = longestRunMs(samples, ({ serving, succeeded }) => serving === true && !succeeded);
    const tooGloomyMs = longestRunMs(samples, ({ serving, succeeded }) => serving === false && succeeded);
    const failedWhileHealthy = samples.filter(
      ({ verdict, succeeded }) => verdict.startsWith("Healthy") && !succeeded,
    );
    expect(samples, story).not.toEqual([]);
    expect(tooHopefulMs, story).toBeLessThan(propagationMs);
    expect(tooGloomyMs, story).toBeLessThan(pollingMs);
    expect(failedWhileHealthy.length, story).toBeLessThanOrEqual(mostFailuresWhileHealthy);
  }
  return { result, samples: samplesOfPaths.flat() };
}
