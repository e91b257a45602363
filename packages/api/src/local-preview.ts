// The entry point for `taildeck preview`, which has a kubeconfig's rights and no server, session or database.

import type { KubeClient } from "@taildeck/kube";
import { proxyClasses } from "@taildeck/reconcile/crds";
import { isSelfAllowed } from "./access/authorizer.ts";
import { type PreviewContext, previewDrafts } from "./preview/preview.ts";
import { withoutSecrets } from "./preview/redact.ts";
import type { Preview } from "./shapes/proxy-class.ts";
import { inlineRunner, readDrafts } from "./worker/jobs.ts";

/** Previews ProxyClasses as the user of `kube`, and hides the values that look secret. */
export async function previewLocally(
  kube: KubeClient,
  observer: PreviewContext["observer"],
  yaml: string,
): Promise<Preview> {
  const context: PreviewContext = {
    kube,
    observer,
    worker: inlineRunner,
    kubeIsCaller: true,
    mayWrite: (verb, name) => isSelfAllowed(kube, { verb, resource: proxyClasses, name }),
    // With no history of edits, any other resourceVersion counts as stale, as it does for kubectl apply.
    classEdits: {
      read: (name) => kube.get(proxyClasses, { name }),
      isEditedSince: (live, resourceVersion) => live.metadata.resourceVersion !== resourceVersion,
      hasExisted: () => false,
    },
  };
  return withoutSecrets(await previewDrafts(context, await readDrafts(inlineRunner, yaml)));
}
