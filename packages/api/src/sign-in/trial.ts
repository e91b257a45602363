import { isKubeError, type KubeClient, type loadKubeConfig, messageOf } from "@taildeck/kube";
import { resource } from "@taildeck/reconcile/kubernetes";
import type { Caller, Identity, VerifiedIdentity } from "../access/identity.ts";
import { newSecret, sessionIdOf } from "../access/session-secret.ts";
import { unauthorized } from "../common/errors.ts";
import type { SessionRecord } from "../store/sessions.ts";
import type { Authenticator } from "./authenticator.ts";
import type { Cookies } from "./cookies.ts";

interface SelfSubjectReview {
  metadata?: object;
  status?: { userInfo: Partial<Identity> };
}

const selfSubjectReviews = resource<SelfSubjectReview>(
  "authentication.k8s.io/v1",
  "SelfSubjectReview",
  "selfsubjectreviews",
);

/** Asks Kubernetes who the kubeconfig's user is. It rejects if the kubeconfig does not work. */
export async function kubeconfigUserOf(
  config: ReturnType<typeof loadKubeConfig>,
  kube: KubeClient,
): Promise<Identity> {
  const review = await kube.create(selfSubjectReviews, {}).catch((error) => {
    // Kubernetes answers this question since 1.28. The name is only shown, and decides nothing.
    if (isKubeError(error, 404)) return undefined;
    throw new Error(
      `KUBECONFIG: the context "${config.getCurrentContext()}" does not work: ${messageOf(error)}. Check it with \`kubectl auth whoami\`.`,
    );
  });
  const { username = config.getCurrentUser()?.name ?? "", groups = [] } = review?.status?.userInfo ?? {};
  return { username, groups };
}

/**
 * Lets in the person who started the console, by a link that works once. Sessions stay in memory:
 * one from a database could have been started by someone else, or under another kubeconfig.
 */
export class TrialAuthenticator implements Pick<Authenticator, keyof Authenticator> {
  readonly owner: Identity;
  readonly #sessionMs: number;
  readonly #sessions = new Map<string, SessionRecord>();
  /** Only the token's hash is compared, so that the comparison's timing cannot leak the token. */
  #unusedLink: string | undefined;
  #show: ((token: string) => void) | undefined;

  constructor(owner: Identity, sessionMinutes: number) {
    this.owner = owner;
    this.#sessionMs = sessionMinutes * 60_000;
  }

  /** Calls `show` with a sign-in token now, and with a new one whenever a request is refused after the last was used. */
  offerTokens(show: (token: string) => void): void {
    this.#show = show;
    this.#offer();
  }

  async identify(_headers: Headers, cookies: Cookies): Promise<Caller> {
    const expiresAt = this.#sessions.get(sessionIdOf(cookies.get("session") ?? ""))?.expiresAt;
    if (!expiresAt || expiresAt <= new Date()) throw this.#refusal("You are not signed in.");
    return { identity: this.owner, method: "link", expiresAt };
  }

  async verifyToken(token: string): Promise<VerifiedIdentity> {
    if (sessionIdOf(token) !== this.#unusedLink) throw this.#refusal("This link is used or out of date.");
    this.#unusedLink = undefined;
    return { identity: this.owner };
  }

  async signIn({ identity }: VerifiedIdentity, _credential: unknown, cookies: Cookies): Promise<Caller> {
    const [secret, expiresAt] = [newSecret(), new Date(Date.now() + this.#sessionMs)];
    this.#sessions.delete(sessionIdOf(cookies.get("session") ?? ""));
    const id = sessionIdOf(secret);
    this.#sessions.set(id, { id, identity, method: "token", startedAt: new Date(), expiresAt });
    cookies.set("session", secret, expiresAt);
    return { identity, method: "link", expiresAt };
  }

  async signOut(cookies: Cookies): Promise<void> {
    this.#sessions.delete(sessionIdOf(cookies.get("session") ?? ""));
    cookies.clear("session");
    this.#offer();
  }

  async listSessions(username = this.owner.username): Promise<SessionRecord[]> {
    return [...this.#sessions.values()].filter(
      ({ identity, expiresAt }) => identity.username === username && expiresAt > new Date(),
    );
  }

  async endSessions(sessions: SessionRecord[]): Promise<void> {
    for (const { id } of sessions) this.#sessions.delete(id);
  }

  #refusal(cause: string): Error {
    this.#offer();
    return unauthorized(`${cause} Open the newest link in the terminal where \`taildeck console\` runs.`);
  }

  #offer(): void {
    if (this.#unusedLink || !this.#show) return;
    const token = newSecret();
    this.#unusedLink = sessionIdOf(token);
    this.#show(token);
  }
}
