import { join } from "node:path";
import { type KubeObject, resource, type StringMap, secrets, toBase64 } from "@taildeck/reconcile/kubernetes";
import { mapValues } from "es-toolkit";
import type { ControlPlane } from "../control-plane/control-plane.ts";
import type { Environment } from "../host/environment.ts";
import { type Sandbox, type SandboxOptions, startSandbox } from "../sandbox.ts";
import type { Client, ClientOptions } from "../tailnet/credentials.ts";
import { newId } from "../tailnet/identifiers.ts";
import type { Tailnet } from "../tailnet/tailnet.ts";
import { App, type AppSpec } from "./app.ts";

export const repositoryRoot = join(import.meta.dirname, "../../../..");
export const chartDirectory = join(repositoryRoot, "deploy/chart");
export const operatorNamespace = "tailscale";
export const operatorUser = `system:serviceaccount:${operatorNamespace}:operator`;

const people = { admin: "taildeck-admin", viewer: "taildeck-viewer" };
const rbac = "rbac.authorization.k8s.io";
const clusterRoleBindings = resource<KubeObject & { roleRef: object; subjects: object[] }>(
  `${rbac}/v1`,
  "ClusterRoleBinding",
  "clusterrolebindings",
);
const tailnets = resource<KubeObject & { spec: object }>("tailscale.com/v1alpha1", "Tailnet", "tailnets");

export interface InstallationOptions extends SandboxOptions {
  /** The script of the `taildeck` command; by default the checkout's. */
  command?: string;
}

export interface TailnetOptions extends Omit<ClientOptions, "trust"> {
  /** Uses workload identity federation, trusting the operator's ServiceAccount, instead of an OAuth secret. */
  federated?: boolean;
}

/** What the chart renders with impersonation allowed, less its Pods: the sandbox runs operator and console as local processes. */
async function chartManifests(controlPlane: ControlPlane): Promise<string> {
  const templates = ["operator/crds.yaml", "operator/ingress-class.yaml", "rbac/*"];
  const rendered = await controlPlane.helm([
    "template",
    "taildeck",
    chartDirectory,
    `--namespace=${operatorNamespace}`,
    "--set=operatorConfig.image.repository=unused",
    "--set=apiServerProxyConfig.allowImpersonation=true",
    ...templates.map((path) => `--show-only=templates/${path}`),
  ]);
  return `---\n{apiVersion: v1, kind: Namespace, metadata: {name: ${operatorNamespace}}}\n${rendered}`;
}

/** A sandbox with the chart's CRDs and RBAC, and the operator and console ready to start under their own ServiceAccounts. */
export class Installation {
  readonly sandbox: Sandbox;
  /** The default tailnet. */
  readonly tailnet: Tailnet;
  /** The OAuth client for it that the operator and console use. */
  readonly client: Client;
  readonly operatorId = newId("n");
  readonly operator: App;
  /** Every client made for this installation, on any tailnet. */
  readonly clientIds = new Set<string>();
  /** Every operator and console that has been added. */
  readonly apps: App[] = [];
  readonly #command: string;

  /** The users `admin` and `viewer` exist, bound to the ClusterRoles for people. */
  static async start(options: InstallationOptions = {}): Promise<Installation> {
    const sandbox = await startSandbox({
      ...options,
      users: { admin: [], viewer: [], ...options.users },
      manifests: options.manifests ?? chartManifests,
    });
    const installation = new Installation(sandbox, options.command);
    try {
      await installation.#provision();
      return installation;
    } catch (error) {
      await installation.stop();
      throw error;
    }
  }

  private constructor(sandbox: Sandbox, command = join(repositoryRoot, "apps/cli/src/main.ts")) {
    this.#command = command;
    this.sandbox = sandbox;
    this.tailnet = sandbox.tailnets.tailnet("default");
    this.client = this.addClient(this.tailnet);
    this.operator = this.addOperator();
  }

  /** The console's settings, less where it listens and keeps its data. */
  get consoleEnv(): Environment {
    return this.#environmentOf("console");
  }

  /** A further operator process with the same ID, not yet started. */
  addOperator(): App {
    return this.#addApp("operator", (name) => ({
      name,
      args: [this.#command, "operator"],
      readyPath: "/readyz",
      env: ({ host }) => ({
        ...this.#environmentOf("operator"),
        OPERATOR_ID: this.operatorId,
        OPERATOR_LISTEN: host,
        POD_NAME: name,
      }),
    }));
  }

  /** The built console with a database of its own, not yet started. */
  addConsole(): App {
    return this.#addApp("console", (name) => ({
      name,
      args: [this.#command, "console", "--shared"],
      readyPath: "/api/readyz",
      env: ({ origin, hostname, port }) => ({
        ...this.consoleEnv,
        CONSOLE_URL: origin,
        HOSTNAME: hostname,
        PORT: port,
        DATA_DIR: this.sandbox.workspace.path(`${name}-data`),
      }),
    }));
  }

  addClient(tailnet: Tailnet, { federated, ...options }: TailnetOptions = {}): Client {
    const { issuer } = this.sandbox.controlPlane;
    const trust = { issuer, subject: operatorUser, audience: `api.tailscale.com/${tailnet.id}` };
    const client = tailnet.credentials.add({ ...options, trust: federated ? trust : undefined });
    this.clientIds.add(client.id);
    return client;
  }

  /** A simulated tailnet, the Secret `<name>-credentials` and the Tailnet object that names them. */
  async addTailnet(
    name: string,
    options: TailnetOptions = {},
  ): Promise<{ tailnet: Tailnet; client: Client }> {
    const tailnet = this.sandbox.tailnets.tailnet(name);
    const client = this.addClient(tailnet, options);
    const secretName = `${name}-credentials`;
    await this.#storeCredentials(secretName, client);
    const spec = { loginUrl: this.sandbox.tailnets.url, credentials: { secretName } };
    await this.sandbox.kube.create(tailnets, { metadata: { name }, spec });
    return { tailnet, client };
  }

  async stop(): Promise<void> {
    await Promise.all(this.apps.map((app) => app.kill()));
    await this.sandbox.stop();
  }

  async #provision(): Promise<void> {
    const { controlPlane, workspace, kube } = this.sandbox;
    workspace.write("client_id", this.client.id);
    workspace.write("client_secret", this.client.secret);
    await this.#storeCredentials("operator-oauth", this.client);
    for (const name of ["operator", "console"]) {
      controlPlane.writeKubeconfig(
        name,
        await controlPlane.serviceAccountToken({ namespace: operatorNamespace, name }),
      );
    }
    for (const [user, role] of Object.entries(people)) {
      await kube.create(clusterRoleBindings, {
        metadata: { name: role },
        roleRef: { apiGroup: rbac, kind: "ClusterRole", name: role },
        subjects: [{ apiGroup: rbac, kind: "User", name: user }],
      });
    }
  }

  async #storeCredentials(name: string, client: Client): Promise<void> {
    const data = mapValues(credentialsOf(client), toBase64);
    await this.sandbox.kube.create(secrets, { metadata: { namespace: operatorNamespace, name }, data });
  }

  #environmentOf(serviceAccount: string): Environment {
    const { workspace, tailnets } = this.sandbox;
    return {
      KUBECONFIG: workspace.path(`${serviceAccount}.kubeconfig`),
      OPERATOR_NAMESPACE: operatorNamespace,
      OPERATOR_LOGIN_SERVER: tailnets.url,
      CLIENT_ID_FILE: workspace.path("client_id"),
      CLIENT_SECRET_FILE: workspace.path("client_secret"),
    };
  }

  #addApp(kind: string, specFor: (name: string) => AppSpec): App {
    const earlier = this.apps.filter(({ name }) => name.startsWith(kind)).length;
    const app = new App(this.sandbox.workspace, specFor(earlier ? `${kind}-${earlier + 1}` : kind));
    this.apps.push(app);
    return app;
  }
}

/** The keys of a Secret that holds this client. */
export function credentialsOf({ id, secret, trust }: Client): StringMap {
  return trust ? { client_id: id, audience: trust.audience } : { client_id: id, client_secret: secret };
}
