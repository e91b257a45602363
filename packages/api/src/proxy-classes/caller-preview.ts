// The preview for a caller of the API, whose role decides what may be previewed and what is shown.

import { proxyClasses } from "@taildeck/reconcile/crds";
import { type PreviewContext, previewDrafts } from "../preview/preview.ts";
import { filterProxies } from "../queries/visible.ts";
import type { CallerContext } from "../runtime/context.ts";
import type { AffectedProxy, Preview } from "../shapes/proxy-class.ts";
import { readDrafts } from "../worker/jobs.ts";

export function previewContextOf(ctx: CallerContext): PreviewContext {
  return { ...ctx, mayWrite: (verb, name) => ctx.access.can(verb, proxyClasses, { name }) };
}

const interruptsOf = (proxies: AffectedProxy[]) => proxies.flatMap(({ interrupts }) => interrupts);

/** A preview needs only read access, so that a pipeline can preview a pull request for a class that GitOps will write. */
export async function previewYaml(ctx: CallerContext, yaml: string): Promise<Preview> {
  const { access, worker } = ctx;
  const reading = await readDrafts(worker, yaml);
  await Promise.all(
    reading.drafts.map(({ proxyClass }) => access.require("get", proxyClasses, proxyClass.metadata)),
  );
  const full = await previewDrafts(previewContextOf(ctx), reading);
  const affected = await filterProxies(ctx, full.affected);
  const interrupted = new Set(await access.filter(interruptsOf(affected)));
  return {
    ...full,
    affected: affected.map((proxy) => ({
      ...proxy,
      interrupts: proxy.interrupts.filter((service) => interrupted.has(service)),
    })),
    paused: await access.filter(full.paused),
    hasHiddenAffected: affected.length < full.affected.length,
    hasHiddenInterrupts: interruptsOf(full.affected).some((service) => !interrupted.has(service)),
  };
}
