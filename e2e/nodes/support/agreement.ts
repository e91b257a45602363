import { setTimeout as delay } from "node:timers/promises";
import { diagnose } from "../../api/support/health.ts";
import type { Release } from "./release.ts";
import { request } from "./request.ts";
import type { Path } from "./scene.ts";

const pauseMs = 1_000;

/** One request, and what health said both before and after it. */
export interface Sample {
  at: number;
  succeeded: boolean;
  /** Such as "Progressing/RouteNotApplied". */
  verdict: string;
  serving: boolean | null;
}

/** Sends requests along a path and reads its health, until the returned function is called for the samples. */
export function sampleHealth({ api }: Release, { service, kind, from, url }: Path): () => Promise<Sample[]> {
  const { detailOf } = diagnose({ as: () => api }, kind);
  // The console has no verdict while it restarts, or before it has seen the object.
  const read = () =>
    detailOf(service).then(
      ({ health, serving }) => ({ verdict: `${health.status}/${health.reason}`, serving }),
      () => undefined,
    );
  const samples: Sample[] = [];
  let isStopped = false;

  const sampling = (async () => {
    for (; !isStopped; await delay(pauseMs)) {
      const at = Date.now();
      const before = await read();
      const succeeded = (await request(from, url)) !== undefined;
      const after = await read();
      if (before && before.serving === after?.serving) samples.push({ at, succeeded, ...before });
    }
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
export function longestRunMs(samples: Sample[], matches: (sample: Sample) => boolean): number {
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
