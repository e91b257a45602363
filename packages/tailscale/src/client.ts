import pLimit, { type LimitFunction } from "p-limit";
import type { z } from "zod";
import type { Credentials } from "./credentials.ts";
import { isMachineName, isTailscaleError, TailscaleError } from "./errors.ts";
import * as models from "./models.ts";
import { type Call, Transport, type TransportOptions } from "./transport.ts";

const tokenMarginMs = 60_000;

export interface TailscaleClientOptions extends TransportOptions {
  credentials: Credentials;
  /** The most calls that may be under way at once. */
  concurrency?: number;
  deadlineMs?: number;
}

const segment = (name: string): string => encodeURIComponent(name).replaceAll("%3A", ":");

// Only the `vip-services` spelling is known to carry annotations; hosts are documented under `services`.
const servicePath = (name: string): string => `/tailnet/-/vip-services/${segment(name)}`;

/** An auth key reads `tskey-auth-<id>-<secret>`. */
export const idOfKey = (key: string): string | undefined => key.match(/^tskey-auth-(\w+)-/)?.[1];

function unlessGone(error: unknown): undefined {
  if (!isTailscaleError(error, 404)) throw error;
}

/** A client of one tailnet's control API. It repeats a call only to replace a token that was revoked. */
export class TailscaleClient {
  readonly concurrency: number;
  readonly #transport: Transport;
  readonly #credentials: Credentials;
  readonly #allCalls: LimitFunction;
  /** Routine calls wait here before they join `#allCalls`, so that an urgent call overtakes them. */
  readonly #routineCalls: LimitFunction;
  readonly #deadlineMs: number;
  #token: { value: string; renewAt: number } | undefined;
  #signingIn: Promise<string> | undefined;

  constructor({ credentials, concurrency = 16, deadlineMs = 20_000, ...transport }: TailscaleClientOptions) {
    this.#transport = new Transport(transport);
    this.#credentials = credentials;
    this.concurrency = concurrency;
    this.#allCalls = pLimit(concurrency);
    this.#routineCalls = pLimit(concurrency);
    this.#deadlineMs = deadlineMs;
  }

  /** How many requests have been sent, sign-ins included. */
  get requestCount(): number {
    return this.#transport.requestCount;
  }

  /** Creates a single-use, preauthorized key. The description takes 50 letters, digits, hyphens and spaces. */
  createAuthKey(
    { tags, description }: { tags: string[]; description: string },
    signal: AbortSignal,
  ): Promise<models.AuthKey> {
    const create = { reusable: false, ephemeral: false, tags, preauthorized: true };
    const body = { capabilities: { devices: { create } }, expirySeconds: 0, description };
    return this.#call("POST", "/tailnet/-/keys", signal, models.authKey, body);
  }

  /** Revokes an auth key, given the key itself. Only its ID is sent. */
  async revokeAuthKey(key: string, signal: AbortSignal): Promise<void> {
    const id = idOfKey(key);
    if (id) await this.revokeKey(id, signal);
  }

  async revokeKey(id: string, signal: AbortSignal): Promise<void> {
    await this.#call("DELETE", `/tailnet/-/keys/${segment(id)}`, signal).catch(unlessGone);
  }

  /** Lists the auth keys that can still be used. Without `all=true`, the control API lists OAuth clients instead. */
  async listKeys(signal: AbortSignal): Promise<{ id: string; description?: string }[]> {
    const { keys } = await this.#call("GET", "/tailnet/-/keys?all=true", signal, models.keyList);
    return keys.filter(({ keyType = "auth", invalid }) => keyType === "auth" && !invalid);
  }

  async listDevices(signal: AbortSignal): Promise<models.Device[]> {
    return (await this.#call("GET", "/tailnet/-/devices", signal, models.deviceList)).devices;
  }

  getDevice(nodeId: string, signal: AbortSignal): Promise<models.Device | undefined> {
    return this.#call("GET", `/device/${segment(nodeId)}`, signal, models.device).catch(unlessGone);
  }

  /** Returns the routes by node ID, in one request. A device is left out if the answer withholds its routes. */
  async listDeviceRoutes(
    signal: AbortSignal,
  ): Promise<Map<string, { advertised: string[]; enabled: string[] }>> {
    const { devices } = await this.#call("GET", "/tailnet/-/devices?fields=all", signal, models.routeList);
    return new Map(
      devices
        .filter(
          ({ advertisedRoutes, enabledRoutes }) =>
            advertisedRoutes !== undefined || enabledRoutes !== undefined,
        )
        .map(({ nodeId, advertisedRoutes, enabledRoutes }) => [
          nodeId,
          { advertised: advertisedRoutes ?? [], enabled: enabledRoutes ?? [] },
        ]),
    );
  }

  /** A device that is already gone counts as deleted. */
  async deleteDevice(nodeId: string, signal: AbortSignal): Promise<void> {
    await this.#call("DELETE", `/device/${segment(nodeId)}`, signal).catch(unlessGone);
  }

  async listServices(signal: AbortSignal): Promise<models.TailscaleService[]> {
    return (await this.#call("GET", "/tailnet/-/vip-services", signal, models.serviceList)).vipServices;
  }

  /** Returns undefined if nothing has the name. If a device has it, this throws an error that passes `isMachineName`. */
  getService(name: string, signal: AbortSignal): Promise<models.TailscaleService | undefined> {
    return this.#call("GET", servicePath(name), signal, models.tailscaleService).catch(unlessGone);
  }

  /** Returns the Service as stored, with its addresses. */
  async putService(service: models.TailscaleService, signal: AbortSignal): Promise<models.TailscaleService> {
    const path = servicePath(service.name);
    const reply = await this.#call(
      "PUT",
      path,
      signal,
      models.tailscaleService.optional().catch(undefined),
      service,
    );
    // Whether the reply carries the addresses is not documented.
    return reply?.addrs?.length ? reply : this.#call("GET", path, signal, models.tailscaleService);
  }

  /** A Service that is already gone counts as deleted. */
  async deleteService(name: string, signal: AbortSignal): Promise<void> {
    await this.#call("DELETE", servicePath(name), signal)
      .catch(async (error) => {
        // A credential that may only read can get a 404 too.
        if (!isTailscaleError(error, 404) || (await this.getService(name, signal))) throw error;
      })
      .catch((error) => {
        if (!isMachineName(error)) throw error;
      });
  }

  async listServiceHosts(name: string, signal: AbortSignal): Promise<models.ServiceHost[]> {
    return (await this.#call("GET", `/tailnet/-/services/${segment(name)}/devices`, signal, models.hostList))
      .hosts;
  }

  /** Makes the next call sign in again, and so pick up scopes granted since. */
  forgetToken(): void {
    this.#token = undefined;
  }

  close(): Promise<void> {
    return this.#transport.close();
  }

  #call<T = void>(
    method: Call<T>["method"],
    path: string,
    signal: AbortSignal,
    reply?: z.ZodType<T>,
    payload?: object,
  ): Promise<T> {
    const send = async (token: string): Promise<T> => {
      try {
        return await this.#transport.send({
          method,
          path,
          reply,
          secret: token,
          body: payload && JSON.stringify(payload),
          headers: {
            authorization: `Bearer ${token}`,
            ...(payload && { "content-type": "application/json" }),
          },
          signal: AbortSignal.any([signal, AbortSignal.timeout(this.#deadlineMs)]),
        });
      } catch (error) {
        // A token keeps the scopes that it was issued with, so one granted since needs a new token.
        if (isTailscaleError(error, 401, 403) && this.#token?.value === token) this.#token = undefined;
        throw error;
      }
    };
    const sendSignedIn = async (): Promise<T> => {
      try {
        return await send(await this.#accessToken());
      } catch (error) {
        if (!isTailscaleError(error, 401)) throw error;
        return send(await this.#accessToken());
      }
    };
    // A write to a Service is based on an earlier read. The longer it waits, the likelier it overwrites another cluster's.
    const isUrgent = method !== "GET" && path.startsWith(servicePath(""));
    return isUrgent ? this.#allCalls(sendSignedIn) : this.#routineCalls(() => this.#allCalls(sendSignedIn));
  }

  async #accessToken(): Promise<string> {
    if (this.#token && Date.now() < this.#token.renewAt) return this.#token.value;
    this.#signingIn ??= this.#signIn().finally(() => {
      this.#signingIn = undefined;
    });
    return this.#signingIn;
  }

  async #signIn(): Promise<string> {
    // The caller's signal is not used, because other calls wait for this token too.
    const signal = AbortSignal.timeout(this.#deadlineMs);
    try {
      const grant = await this.#credentials(signal);
      const isFederated = "jwt" in grant;
      const secret = isFederated ? grant.jwt : grant.clientSecret;
      const form: Record<string, string> = isFederated
        ? { jwt: secret }
        : { grant_type: "client_credentials", client_secret: secret };
      const token = await this.#transport.send({
        method: "POST",
        path: isFederated ? "/oauth/token-exchange" : "/oauth/token",
        headers: { "content-type": "application/x-www-form-urlencoded" },
        body: new URLSearchParams({ client_id: grant.clientId, ...form }).toString(),
        reply: models.accessToken,
        secret,
        signal,
      });
      this.#token = {
        value: token.access_token,
        renewAt: Date.now() + token.expires_in * 1000 - tokenMarginMs,
      };
      return token.access_token;
    } catch (error) {
      const { status, retryAfterMs }: Partial<TailscaleError> = isTailscaleError(error) ? error : {};
      throw new TailscaleError(`cannot sign in to the tailnet: ${(error as Error).message}`, {
        status,
        retryAfterMs,
        atSignIn: true,
      });
    }
  }
}
