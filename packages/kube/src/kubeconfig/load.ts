import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { KubeConfig } from "@kubernetes/client-node";
import { ContextConfig, type ResolvedContext } from "./context-config.ts";
import { type KubeconfigFile, readKubeconfigs } from "./files.ts";

const serviceAccountToken = "/var/run/secrets/kubernetes.io/serviceaccount/token";

const named = (wanted: string) => (entry: { name?: string }) => entry.name === wanted;

/** Of entries with one name, the first file's wins. Entries that the context does not use are never checked. */
function resolveContext(files: KubeconfigFile[], name: string): ResolvedContext {
  const entry = files.flatMap(({ contexts }) => contexts).find(named(name));
  if (!entry) {
    throw new Error(
      `KUBECONFIG: there is no context "${name}". \`kubectl config get-contexts\` lists those there are.`,
    );
  }
  const { cluster: clusterName = "", user: userName = "" } = entry.context ?? {};
  const cluster = files.flatMap(({ clusters }) => clusters).find(named(clusterName))?.cluster;
  if (!cluster?.server) {
    throw new Error(
      `KUBECONFIG: the context "${name}" names the cluster "${clusterName}", which is missing or has no server. Add it, or choose another context.`,
    );
  }
  const user = files.flatMap(({ users }) => users).find(named(userName))?.user;
  if (user && !user.as && (user["as-uid"] || user["as-groups"].length > 0 || user["as-user-extra"])) {
    throw new Error(
      `KUBECONFIG: the user "${userName}" has as-uid, as-groups or as-user-extra, and so needs "as" too.`,
    );
  }
  return { name, cluster: { ...cluster, server: cluster.server }, userName, user };
}

/** Finds the cluster as kubectl does: in the files of KUBECONFIG or else ~/.kube/config, and failing that as a Pod. */
export function loadKubeConfig(context?: string): KubeConfig {
  const paths = process.env.KUBECONFIG?.split(delimiter).filter(Boolean) ?? [];
  const files = readKubeconfigs(paths.length > 0 ? paths : [join(homedir(), ".kube/config")]);
  const name = context || files.map((file) => file["current-context"]).find(Boolean);
  if (name) return new ContextConfig(resolveContext(files, name));
  if (process.env.KUBERNETES_SERVICE_HOST && existsSync(serviceAccountToken)) {
    const config = new KubeConfig();
    config.loadFromCluster();
    return config;
  }
  if (paths.length > 0 && files.length === 0)
    throw new Error(`KUBECONFIG: cannot read the kubeconfig: there is no file ${paths.join(" or ")}.`);
  throw new Error(
    "KUBECONFIG: no cluster is configured. Set it to a kubeconfig with a current context, or run in a Pod.",
  );
}
