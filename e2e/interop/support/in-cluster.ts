import type { ObjectName } from "@taildeck/reconcile/kubernetes";
import type { Program, ProgramSpec } from "@taildeck/sandbox";
import type { InteropCluster } from "./cluster.ts";
import { Jail } from "./jail.ts";

export interface InClusterSpec extends Omit<ProgramSpec, "args"> {
  args?: string[];
  /** Text by absolute path. */
  files?: Map<string, string>;
  serviceAccount: Required<ObjectName>;
}

/** Runs a program that expects to be in a Pod, on the sandbox's own network. It can read the workspace. */
export async function startInCluster(
  cluster: InteropCluster,
  { serviceAccount, args = [], env, files, ...spec }: InClusterSpec,
): Promise<Program> {
  const { workspace, controlPlane } = cluster.installation.sandbox;
  const jail = new Jail(workspace, { shares: [workspace.directory] });
  await jail.joinCluster(controlPlane, serviceAccount);
  for (const [path, content] of files ?? []) jail.write(path, content);
  const { hostname, port } = new URL(controlPlane.url);
  const program = await jail.start({
    ...spec,
    args,
    env: {
      KUBERNETES_SERVICE_HOST: hostname,
      KUBERNETES_SERVICE_PORT: port,
      KUBERNETES_SERVICE_PORT_HTTPS: port,
      TS_KUBERNETES_READ_API_SERVER_ADDRESS_FROM_ENV: "true",
      ...env,
    },
  });
  return cluster.keep(program);
}
