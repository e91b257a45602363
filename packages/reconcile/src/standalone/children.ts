import { hash } from "node:crypto";
import type { Secret, Service } from "../kubernetes/types.ts";
import { Label } from "../names.ts";
import { encodeConfig } from "../proxy/config.ts";
import { parentLabels, serviceParent } from "../proxy/parent.ts";
import { hostnameOf } from "../service/intent.ts";
import { replacedSpecNote } from "./external-name.ts";
import { type StandaloneInput, standalonePodName } from "./stateful-set.ts";

const generatedNameAlphabet = "bcdfghjklmnpqrstvwxz2456789";

// With its suffix this leaves a StatefulSet's name at 52 characters, so that its Pods' revision label fits.
export const namePrefix = (service: Service): string => `ts-${service.metadata.name.slice(0, 43)}-`;

/** Shaped like a generated name, but derived from the UID: a create whose reply was lost cannot make a second proxy. */
export function newProxyName(service: Service, isTaken: (name: string) => boolean): string {
  for (let attempt = 0; ; attempt++) {
    const digest = hash("sha256", `${service.metadata.uid}/${attempt}`, "buffer");
    const name =
      namePrefix(service) +
      Array.from(
        digest.subarray(0, 5),
        (byte) => generatedNameAlphabet[byte % generatedNameAlphabet.length],
      ).join("");
    if (!isTaken(name)) return name;
  }
}

export function headlessService(input: StandaloneInput): Service {
  const { service, name, settings } = input;
  return {
    metadata: {
      name,
      generateName: namePrefix(service),
      namespace: settings.namespace,
      labels: parentLabels(serviceParent(service)),
      annotations: replacedSpecNote(input),
    },
    spec: {
      clusterIP: "None",
      ipFamilyPolicy: "PreferDualStack",
      selector: { [Label.app]: service.metadata.uid ?? "" },
    },
  };
}

/** Our keys of the Secret that the proxy also keeps its state in. */
export function standaloneSecret(
  { service, name, proxyClass, settings }: StandaloneInput,
  authKey: string | undefined,
): Secret {
  const config = {
    loginUrl: settings.loginUrl,
    hostname: hostnameOf(service),
    acceptRoutes: proxyClass?.spec.tailscale?.acceptRoutes ?? false,
  };
  return {
    metadata: {
      name: standalonePodName(name),
      namespace: settings.namespace,
      labels: parentLabels(serviceParent(service)),
    },
    data: {
      "cap-95.hujson": encodeConfig(config, authKey, { NoStatefulFiltering: true }),
      "cap-107.hujson": encodeConfig(config, authKey, {
        AppConnector: { Advertise: false },
        NoStatefulFiltering: true,
      }),
    },
  };
}
