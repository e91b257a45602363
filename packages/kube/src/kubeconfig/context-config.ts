import { readFile } from "node:fs/promises";
import { KubeConfig, type RequestContext, type User } from "@kubernetes/client-node";
import { mapKeys, pickBy } from "es-toolkit";
import { type ExecCredential, runExecPlugin } from "./exec-plugin.ts";
import type { ClusterEntry, UserEntry } from "./files.ts";

/** A connection uses the credentials that it is given for this long, so they must not expire sooner. */
export const credentialLifetimeMs = 60_000;

export interface ResolvedContext {
  name: string;
  cluster: ClusterEntry & { server: string };
  userName: string;
  user?: UserEntry;
}

function impersonationHeadersOf(user: UserEntry): Record<string, string | string[] | undefined> {
  return {
    "Impersonate-User": user.as,
    "Impersonate-Uid": user["as-uid"],
    "Impersonate-Group": user["as-groups"],
    ...mapKeys(user["as-user-extra"] ?? {}, (_, key) => `Impersonate-Extra-${encodeURIComponent(key)}`),
  };
}

function staticCredentialsOf(user: UserEntry): Partial<User> {
  return {
    token: user.token,
    certFile: user["client-certificate"],
    certData: user["client-certificate-data"],
    keyFile: user["client-key"],
    keyData: user["client-key-data"],
    username: user.username,
    password: user.password,
    authProvider: user["auth-provider"],
  };
}

/**
 * One context of a kubeconfig. client-node does the TLS, proxies and static credentials. This adds what it would
 * drop: `tokenFile`, impersonated groups, and what kubectl tells an exec plugin.
 */
export class ContextConfig extends KubeConfig {
  readonly #cluster: ClusterEntry;
  readonly #user: UserEntry | undefined;
  readonly #isTls: boolean;
  #fromPlugin: ExecCredential | undefined;

  constructor({ name, cluster, userName, user }: ResolvedContext) {
    super();
    const server = cluster.server.includes("://") ? cluster.server : `http://${cluster.server}`;
    this.#cluster = cluster;
    this.#user = user;
    this.#isTls = server.startsWith("https:");
    this.loadFromOptions({
      currentContext: name,
      contexts: [{ name, cluster: name, user: userName }],
      clusters: [
        {
          name,
          server,
          caFile: cluster["certificate-authority"],
          caData: cluster["certificate-authority-data"],
          tlsServerName: cluster["tls-server-name"],
          proxyUrl: cluster["proxy-url"],
          // Without this, client-node refuses plain HTTP, such as that of `kubectl proxy`.
          skipTLSVerify: !this.#isTls || cluster["insecure-skip-tls-verify"] === true,
        },
      ],
      // kubectl sends no credentials without TLS.
      users: [{ name: userName, ...(user && this.#isTls && staticCredentialsOf(user)) }],
    });
  }

  override async applySecurityAuthentication(context: RequestContext): Promise<void> {
    const user = this.#user;
    if (user && this.#isTls)
      Object.assign(this.getCurrentUser() ?? {}, await this.#changingCredentials(user));
    await super.applySecurityAuthentication(context);
    if (user)
      Object.assign(
        context.getHeaders(),
        pickBy(impersonationHeadersOf(user), (value) => Boolean(value?.length)),
      );
  }

  /** Makes the exec plugin run again, as it must once the API server has refused what it gave. */
  forgetCredentials(): void {
    this.#fromPlugin = undefined;
  }

  async #changingCredentials(user: UserEntry): Promise<Partial<User>> {
    const { token, tokenFile, username, exec } = user;
    if (tokenFile) {
      const fromFile = await readFile(tokenFile, "utf8").catch((error) => token ?? Promise.reject(error));
      return { token: fromFile.trim() };
    }
    const hasCertificate = user["client-certificate"] ?? user["client-certificate-data"];
    if (!exec || token || username || hasCertificate) return {};
    const expiresAt = Date.parse(this.#fromPlugin?.expirationTimestamp ?? "");
    if (!this.#fromPlugin || expiresAt - credentialLifetimeMs < Date.now())
      this.#fromPlugin = await runExecPlugin(exec, this.#cluster);
    const { clientCertificateData: cert, clientKeyData: key } = this.#fromPlugin;
    return { token: this.#fromPlugin.token, certData: cert && btoa(cert), keyData: key && btoa(key) };
  }
}
