import type { Secret } from "@taildeck/reconcile/kubernetes/types";
import { planAuthKey } from "@taildeck/reconcile/proxy/auth-key";
import type { TailnetLink } from "./link.ts";

const reissueEveryMs = 30_000;
const keepUnsavedMs = 60 * 60_000;

export interface KeyRequest {
  link: TailnetLink;
  /** The proxy's Pod. */
  name: string;
  tags: string[];
  configSecret: Secret | undefined;
  stateSecret: Secret | undefined;
  signal: AbortSignal;
}

/** Hands each proxy the auth key that its config should hold. */
export class AuthKeys {
  /** Keys that have not reached a Secret yet. A retry uses them rather than leaking another. */
  readonly #unsaved = new WeakMap<TailnetLink, Map<string, string>>();
  readonly #recentlyReissued = new Set<string>();
  readonly #permittedTags = new WeakMap<TailnetLink, Set<string>>();

  /** Calls `save` with the key, or with none once the proxy has logged in. */
  async provide(request: KeyRequest, save: (authKey: string | undefined) => Promise<unknown>): Promise<void> {
    const { link, name, tags } = request;
    const plan = planAuthKey(request.configSecret, request.stateSecret);
    const unsaved = this.#unsaved.get(link) ?? new Map<string, string>();
    this.#unsaved.set(link, unsaved);
    const id = `${name} ${tags}`;

    if (plan.action === "keep" || plan.action === "drop") {
      // A write whose reply was lost has saved the key after all, and the proxy may have spent it.
      unsaved.delete(id);
      return void (await save(plan.action === "keep" ? plan.key : undefined));
    }
    if (!unsaved.has(id)) {
      unsaved.set(
        id,
        plan.action === "reissue"
          ? await this.#reissue(request, plan.deadDevices)
          : await this.#create(request),
      );
      setTimeout(() => unsaved.delete(id), keepUnsavedMs).unref();
    }
    await save(unsaved.get(id));
    unsaved.delete(id);
  }

  /** Throws if the tailnet's policy keeps these tags from the operator. Only making a key can tell. */
  async checkTags(link: TailnetLink, tags: string[], signal: AbortSignal): Promise<void> {
    const permitted = this.#permittedTags.get(link) ?? new Set();
    if (permitted.has(String(tags))) return;
    const { key } = await link.client.createAuthKey({ tags, description: "taildeck tag check" }, signal);
    await link.client.revokeAuthKey(key, signal);
    this.#permittedTags.set(link, permitted.add(String(tags)));
  }

  async #create({ link, name, tags, signal }: KeyRequest): Promise<string> {
    const description = `taildeck ${name.slice(-41)}`;
    return (await link.client.createAuthKey({ tags, description }, signal)).key;
  }

  async #reissue(request: KeyRequest, deadDevices: string[]): Promise<string> {
    const { link, name, signal } = request;
    if (this.#recentlyReissued.has(name)) {
      throw new Error(
        `auth key re-issuance rate limit exceeded for Pod "${name}", will retry with backoff; its log says why it cannot log in`,
      );
    }
    for (const id of deadDevices) await link.client.deleteDevice(id, signal);
    const key = await this.#create(request);
    this.#recentlyReissued.add(name);
    setTimeout(() => this.#recentlyReissued.delete(name), reissueEveryMs).unref();
    return key;
  }
}
