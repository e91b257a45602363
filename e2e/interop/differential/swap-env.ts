// Preloaded into our operator, this swaps two entries of a Pod's env as the source loads. No file changes.
import { registerHooks } from "node:module";

registerHooks({
  load(url, context, next) {
    const loaded = next(url, context);
    if (!url.endsWith("/standalone/stateful-set.ts")) return loaded;
    const source = String(loaded.source);
    const swapped = source.replace(/^( *TS_KUBE_SECRET: .*\n)(.*\n)/m, "$2$1");
    if (swapped === source) throw new Error(`${url} no longer has a line for TS_KUBE_SECRET`);
    return { ...loaded, source: swapped };
  },
});
