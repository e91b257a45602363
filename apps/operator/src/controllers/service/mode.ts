import type { Service } from "@taildeck/reconcile/kubernetes/types";
import type { Report } from "@taildeck/reconcile/report";
import type { ServiceIntent } from "@taildeck/reconcile/service/intent";
import type { Wake } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";

/** One way of putting a Service on a tailnet. The Service controller moves Services between modes. */
export interface Mode {
  /** The conditions that it writes. They go when the Service leaves the mode. */
  conditionTypes: string[];
  /** Says what wakes a Service in this mode. */
  watch?(wake: Wake): void;
  /** Whether anything of this mode is left for the Service, be it only a finalizer. */
  isInUse(service: Service): boolean;
  /**
   * Checks the spec without changing anything, and returns the step that applies it.
   * If it cannot be applied, this reports why and returns nothing; whatever is running then stays as it is.
   */
  prepare(pass: Pass<Service>, intent: ServiceIntent): Promise<(() => Promise<void>) | undefined>;
  /** True once everything is gone. Until then, what it waits for wakes the Service again. */
  tearDown(pass: Pass<Service>): Promise<boolean>;
  /** What is being served now, whatever has become of the latest spec. */
  serving?(service: Service): Report;
  failure(cause: string, service: Service): Report;
}
