import type { Preview, Saved } from "@taildeck/api/shapes/proxy-class";
import { readProxyClasses } from "@taildeck/reconcile/proxy-class/yaml/read";
import { proxyClassYaml } from "@taildeck/reconcile/proxy-class/yaml/write";
import { client } from "@/api/client.ts";

/**
 * Saves each class that the preview found changed. One that has changed since `editedVersion`, or else since
 * the preview, is refused.
 */
export async function saveDraft(text: string, preview: Preview, editedVersion?: string): Promise<Saved[]> {
  const saved: Saved[] = [];
  for (const { proxyClass } of readProxyClasses(text).drafts) {
    const { name } = proxyClass.metadata;
    const reviewed = preview.classes.find((entry) => entry.name === name);
    if (!reviewed || reviewed.action === "unchanged") continue;
    const guard = reviewed.resourceVersion
      ? { resourceVersion: editedVersion ?? reviewed.resourceVersion }
      : { create: true };
    saved.push(await client.proxyClasses.save.mutate({ name, yaml: proxyClassYaml(proxyClass), ...guard }));
  }
  return saved;
}
