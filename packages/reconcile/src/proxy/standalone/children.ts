import { hash } from "node:crypto";
import { Label } from "../../common/names.ts";
import { toBase64 } from "../../kubernetes/objects.ts";
import type { KubeObject, Secret, Service, StringMap } from "../../kubernetes/types.ts";
import { encodeConfig } from "../config.ts";
import { parentLabels } from "../parent.ts";
import type { Replica } from "../replica.ts";
import { type StandaloneInput, serveConfigKey, standalonePodName } from "./stateful-set.ts";

const generatedNameAlphabet = "bcdfghjklmnpqrstvwxz2456789";

// With its suffix this leaves a StatefulSet's name at 52 characters, so that its Pods' revision label fits.
export const namePrefix = ({ metadata }: KubeObject): string =>
  `ts-${metadata.name.slice(0, 43).replaceAll(".", "-")}-`;

/** The name looks generated, but is derived from the UID, so that a create whose reply was lost cannot make a second proxy. */
export function newProxyName(owner: KubeObject, isTaken: (name: string) => boolean): string {
  for (let attempt = 0; ; attempt++) {
    const digest = hash("sha256", `${owner.metadata.uid}/${attempt}`, "buffer");
    const name =
      namePrefix(owner) +
      Array.from(
        digest.subarray(0, 5),
        (byte) => generatedNameAlphabet[byte % generatedNameAlphabet.length],
      ).join("");
    if (!isTaken(name)) return name;
  }
}

export function headlessService(
  { proxy, name, settings }: StandaloneInput,
  annotations?: StringMap,
): Service {
  return {
    metadata: {
      name,
      generateName: namePrefix(proxy.owner),
      namespace: settings.namespace,
      labels: parentLabels(proxy.parent),
      annotations,
    },
    spec: {
      clusterIP: "None",
      ipFamilyPolicy: "PreferDualStack",
      selector: { [Label.app]: proxy.owner.metadata.uid ?? "" },
    },
  };
}

/** Our keys of the Secret that a replica also keeps its state in. */
export function standaloneSecret(
  { proxy, name, proxyClass, settings }: StandaloneInput,
  { ordinal, config: current }: Pick<Replica, "ordinal" | "config">,
  loginUrl: string,
  authKey: string | undefined,
): Secret {
  const config = {
    loginUrl,
    hostname: proxy.hostnames[ordinal] ?? "",
    acceptRoutes: proxyClass?.spec.tailscale?.acceptRoutes ?? false,
  };
  // A proxy takes a missing list for "keep what you have", so one that had routes needs an empty list.
  const AdvertiseRoutes = proxy.routes?.length ? proxy.routes : current?.advertiseRoutes && [];
  const AppConnector = { Advertise: proxy.isAppConnector ?? false };
  return {
    metadata: {
      name: standalonePodName(name, ordinal),
      namespace: settings.namespace,
      labels: parentLabels(proxy.parent),
    },
    data: {
      "cap-95.hujson": encodeConfig(config, authKey, { AdvertiseRoutes, NoStatefulFiltering: true }),
      "cap-107.hujson": encodeConfig(config, authKey, {
        AdvertiseRoutes,
        AppConnector,
        NoStatefulFiltering: true,
      }),
      ...(proxy.serve && { [serveConfigKey]: toBase64(proxy.serve.config) }),
    },
  };
}
