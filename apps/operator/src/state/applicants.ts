import type { Log } from "@taildeck/kube/log";
import { Store } from "@taildeck/kube/store";
import type { OperatorSettings } from "@taildeck/reconcile/common/settings";
import {
  type Applicant,
  ingressApplicant,
  serviceApplicant,
} from "@taildeck/reconcile/exposure/tailscale-service/applicant";
import { type Holder, holderKey } from "@taildeck/reconcile/exposure/tailscale-service/claims";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { isEqual } from "es-toolkit";
import type { Cluster } from "./cluster.ts";

interface Entry extends KubeObject {
  applicant: Applicant;
}

/** The Services and Ingresses that ask for a Tailscale Service, as one cache that changes only when a request does. */
export class Applicants extends Store<Entry> {
  readonly #byName = this.index(({ applicant }) => [applicant.name.toLowerCase()]);
  readonly #byGroup = this.index(({ applicant }) => [applicant.group]);

  constructor(cluster: Cluster, settings: OperatorSettings, log: Log) {
    super((error) => log.error({ err: error }, "a cache listener failed"));
    cluster.services.onChange(({ object, after }) =>
      this.#update("Service", object, after && serviceApplicant(after, settings)),
    );
    cluster.ingresses.onChange(({ object, after }) =>
      this.#update("Ingress", object, after && ingressApplicant(after, settings)),
    );
  }

  of(holder: Holder): Applicant | undefined {
    return this.get(holderKey(holder))?.applicant;
  }

  askingFor(name: string): Applicant[] {
    return this.#byName(name.toLowerCase()).map(({ applicant }) => applicant);
  }

  onGroup(name: string): Applicant[] {
    return this.#byGroup(name).map(({ applicant }) => applicant);
  }

  #update(kind: Holder["kind"], { metadata }: KubeObject, applicant: Applicant | undefined): void {
    const name = holderKey({ kind, holder: keyOf(metadata) });
    if (!isEqual(this.get(name)?.applicant, applicant))
      this.set(name, applicant && { metadata: { name }, applicant });
  }
}
