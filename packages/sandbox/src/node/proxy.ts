import { hash } from "node:crypto";
import { isIPv4, isIPv6 } from "node:net";
import type { KubeClient } from "@taildeck/kube";
import type { Container, Pod } from "@taildeck/reconcile/kubernetes";
import { attempt } from "es-toolkit";
import { newSecret, timestamp } from "../tailnet/identifiers.ts";
import type { Device, Tailnet } from "../tailnet/tailnet.ts";
import type { TailnetServer } from "../tailnet-api/server.ts";
import { obtainCertificate } from "./certificates.ts";
import { ContainerExit, environmentOf, type Files } from "./container.ts";
import { EgressRules } from "./egress-rules.ts";
import { capabilityVersion, type Routes, readInputs, recordingsVariable } from "./proxy-inputs.ts";
import { StateSecret } from "./state-secret.ts";

const defaultClientVersion = "v1.102.3";

/** A part of its config that a proxy can be kept from reloading. */
export type Reload = "routes" | "advertisement" | "certificates";

interface Identity {
  tailnet: Tailnet;
  device: Device;
  profileKey: string;
  nodeKey: string;
}

export interface ProxyHost {
  kube: KubeClient;
  tailnets: TailnetServer;
}

/** One run of a Tailscale proxy container, from its start to its exit. It forwards no traffic. */
export class TailscaleProxy {
  readonly #host: ProxyHost;
  readonly #pod: Pod;
  readonly #env: Map<string, string>;
  readonly #state: StateSecret;
  readonly #clientVersion: string;
  readonly #podIps: string[];
  readonly #egress: EgressRules;
  #identity: Identity | undefined;
  #advertised: string[] = [];
  #certified = new Set<string>();

  /** Throws `ContainerExit` if the container cannot start. */
  static async start(host: ProxyHost, pod: Pod, container: Container, files: Files): Promise<TailscaleProxy> {
    const env = environmentOf(pod, container);
    const { config, stateSecret } = readInputs(env, files);
    const state = await StateSecret.open(host.kube, pod, stateSecret);
    // The other keys are containerboot's, which a recorder does not run.
    if (env.has(recordingsVariable)) state.writes = /^(_|profile-|reissue_authkey$)/;
    const hasFreshKey = config.AuthKey !== "" && config.AuthKey !== state.get("reissue_authkey");
    await state.update({
      pod_uid: env.get("POD_UID"),
      _machinekey: state.get("_machinekey") ?? newSecret("privkey:"),
      tailscale_capver: String(capabilityVersion),
      https_endpoint: undefined,
      "ingress-config.json": undefined,
      "egress-services": undefined,
      ...(hasFreshKey && { reissue_authkey: undefined }),
    });
    const proxy = new TailscaleProxy(host, pod, container, state);
    // The target is checked this early so that a Pod that keeps exiting stays in CrashLoopBackOff and does not flap.
    const identity = proxy.#storedIdentity();
    if (identity) await proxy.#requireTarget(identity);
    return proxy;
  }

  private constructor(host: ProxyHost, pod: Pod, container: Container, state: StateSecret) {
    this.#host = host;
    this.#pod = pod;
    this.#env = environmentOf(pod, container);
    this.#state = state;
    this.#podIps = this.#env.get("POD_IPS")?.split(",") ?? [];
    this.#egress = new EgressRules(this.#podIps);
    this.#clientVersion = /:(v\d+\.\d+\.\d+)/.exec(container.image ?? "")?.[1] ?? defaultClientVersion;
  }

  /** Acts on the mounted files as they are now. "exited" means that it ended with code 0, and is to be restarted. */
  async reload(files: Files, frozen: Reload[]): Promise<"running" | "exited"> {
    const { config, routes, egress, serviceDomains, certifies } = readInputs(this.#env, files);
    const { url } = this.#host.tailnets;
    // A real proxy also waits if it cannot reach its control server. The simulated server stands in for the default one.
    if (URL.parse(config.ServerURL ?? url)?.origin !== url) return "running";
    const hostname = config.Hostname ?? this.#pod.metadata.name;

    this.#identity ??= this.#storedIdentity();
    if (!this.#identity && this.#state.get("reissue_authkey") !== undefined)
      return this.#awaitNewKey(config.AuthKey);
    this.#identity ??= this.#logIn(config.AuthKey, hostname);
    if (!this.#identity) {
      await this.#state.update({ reissue_authkey: config.AuthKey });
      return "running";
    }

    await this.#requireTarget(this.#identity);
    const { tailnet, device } = this.#identity;
    tailnet.renameDevice(device, hostname);
    Object.assign(device, { connected: true, clientVersion: this.#clientVersion });
    if (!frozen.includes("advertisement")) this.#advertised = config.AdvertiseServices;
    device.advertisedServices = new Set(this.#advertised);
    device.advertisedRoutes = config.AdvertiseRoutes ?? device.advertisedRoutes;
    // Of an ingress group only the first replica obtains certificates; the others read what it stores.
    const domains = this.#pod.metadata.name.endsWith("-0") ? [...(serviceDomains ?? [])] : [];
    if (certifies) domains.push(`${certifies.slice("svc:".length)}.${tailnet.dnsSuffix}`);
    if (tailnet.httpsEnabled && !frozen.includes("certificates")) await this.#obtainCertificates(domains);
    await this.#state.update({
      ...this.#profile(this.#identity),
      device_id: device.nodeId,
      device_fqdn: `${device.name}.`,
      device_ips: JSON.stringify(device.addresses),
      ...(routes && !frozen.includes("routes") && { "ingress-config.json": this.#appliedRoutes(routes) }),
      ...(egress && !frozen.includes("routes") && { "egress-services": this.#egress.sync(egress, tailnet) }),
      ...(serviceDomains && { https_endpoint: tailnet.httpsEnabled ? device.name : "no-https" }),
    });
    return "running";
  }

  /** Acts as on SIGTERM, and withdraws its Tailscale Services before it ends. */
  async terminate(): Promise<void> {
    if (!this.#identity) return;
    this.#advertised = [];
    this.#identity.device.advertisedServices.clear();
    await this.#state.update(this.#profile(this.#identity));
    this.kill();
  }

  /** Acts as on SIGKILL, and leaves the state Secret as it is. */
  kill(): void {
    const device = this.#identity?.device;
    if (device?.connected) Object.assign(device, { connected: false, lastSeen: timestamp() });
  }

  async #obtainCertificates(domains: string[]): Promise<void> {
    this.#certified = this.#certified.intersection(new Set(domains));
    for (const domain of domains) {
      if (!this.#certified.has(domain) && (await obtainCertificate(this.#host.kube, this.#pod, domain)))
        this.#certified.add(domain);
    }
  }

  /** An egress proxy whose target has no such name exits with 0. A name of another tailnet is assumed to be a shared device. */
  async #requireTarget(identity: Identity): Promise<void> {
    const { tailnet, device } = identity;
    const name = this.#env.get("TS_TAILNET_TARGET_FQDN")?.toLowerCase().replace(/\.$/, "");
    if (!name?.endsWith(`.${tailnet.dnsSuffix}`)) return;
    const isService = tailnet.services.has(`svc:${name.split(".")[0]}`);
    if (isService || tailnet.devices.values().some((peer) => peer.name === name)) return;
    await this.#state.update({ ...this.#profile(identity), device_id: device.nodeId });
    throw new ContainerExit(`the tailnet has no device or Tailscale Service named ${name}`, 0);
  }

  #storedIdentity(): Identity | undefined {
    const profileKey = this.#state.get("_current-profile") ?? "";
    const [, profile] = attempt(() => JSON.parse(this.#state.get(profileKey) ?? ""));
    for (const tailnet of this.#host.tailnets.all) {
      const device = tailnet.devices.get(profile?.Config?.NodeID);
      if (device) return { tailnet, device, profileKey, nodeKey: profile.Config.PrivateNodeKey };
    }
    return undefined;
  }

  #logIn(authKey: string, hostname: string): Identity | undefined {
    for (const tailnet of this.#host.tailnets.all) {
      const device = tailnet.logIn(authKey, hostname);
      if (!device) continue;
      const profileKey =
        this.#state.get("_current-profile") ?? `profile-${hash("sha256", hostname).slice(0, 4)}`;
      return { tailnet, device, profileKey, nodeKey: newSecret("privkey:") };
    }
    return undefined;
  }

  async #awaitNewKey(authKey: string): Promise<"running" | "exited"> {
    if (authKey === "" || authKey === this.#state.get("reissue_authkey")) return "running";
    const profileKey = this.#state.get("_current-profile");
    await this.#state.update({
      reissue_authkey: undefined,
      device_id: undefined,
      device_fqdn: undefined,
      device_ips: undefined,
      _machinekey: undefined,
      _profiles: undefined,
      "_current-profile": undefined,
      ...(profileKey && { [profileKey]: undefined }),
    });
    return "exited";
  }

  #profile({ device, profileKey, nodeKey }: Identity): Record<string, string> {
    const id = profileKey.slice("profile-".length);
    return {
      _profiles: JSON.stringify({
        [id]: { ID: id, Key: profileKey, Name: device.name, NodeID: device.nodeId },
      }),
      "_current-profile": profileKey,
      // A real proxy resets this key at start, and then stores its mounted serve config there.
      ...(this.#env.has("TS_SERVE_CONFIG") && { [`_serve_${id}`]: "{}" }),
      [profileKey]: JSON.stringify({
        ControlURL: this.#host.tailnets.url,
        Hostname: device.hostname,
        // Go writes an empty list as null.
        AdvertiseServices: this.#advertised.length > 0 ? this.#advertised : null,
        Config: { PrivateNodeKey: nodeKey, NodeID: device.nodeId, UserProfile: { LoginName: device.name } },
      }),
    };
  }

  #appliedRoutes(routes: Routes): string {
    const ips = this.#podIps;
    const configs = Object.keys(routes).length > 0 ? routes : undefined;
    return JSON.stringify({ configs, podIPv4: ips.find(isIPv4), podIPv6: ips.find(isIPv6) });
  }
}
