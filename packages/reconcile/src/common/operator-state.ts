// An operator that is held back writes nothing but its Lease, so that is where it says why.
import { z } from "zod";
import type { KubeObject, Lease, StringMap } from "../kubernetes/types.ts";
import { parseJson } from "./json.ts";

/** An observer has its own, so that it can run beside an operator that writes. */
export const LeaseName = { leader: "taildeck-operator", observer: "taildeck-observer" } as const;

const holdAnnotation = "taildeck/hold";
/** For the difference between the operator's clock and the reader's. */
const clockSkewMs = 30_000;

export const holdReasons = ["ObserveOnly", "RestoredCluster", "OfficialOperatorRunning"] as const;

const hold = z.object({ reason: z.enum(holdReasons), message: z.string(), fix: z.string() });

/** Why the operator writes nothing. */
export type Hold = z.infer<typeof hold>;

export const observeOnlyHold: Hold = {
  reason: "ObserveOnly",
  message: "The operator only observes: it logs what it would write, and writes nothing.",
  fix: "Read its log, then unset OPERATOR_OBSERVE_ONLY (the chart's operatorConfig.observeOnly).",
};

export function officialOperatorHold({ kind, metadata: { namespace, name } }: KubeObject): Hold {
  return {
    reason: "OfficialOperatorRunning",
    message: `Tailscale's own operator runs in this namespace (${kind} ${namespace}/${name}). It takes no lock, so Taildeck writes nothing beside it.`,
    fix:
      kind === "Pod"
        ? "Wait for that Pod to end, or delete it. Taildeck then starts by itself."
        : `Follow \`taildeck takeover\`, which scales it to 0. Never uninstall its chart: that deletes every custom resource.`,
  };
}

export const holdAnnotations = (held: Hold | undefined): StringMap => ({
  [holdAnnotation]: held ? JSON.stringify(held) : "",
});

export interface OperatorState {
  /** `absent` if no Taildeck operator has ever run here. */
  status: "active" | "held" | "stopped" | "absent";
  hold?: Hold;
  /** When a stopped operator last renewed its Lease. */
  lastSeen?: string;
}

function isLive(
  { spec: { holderIdentity, renewTime = "", leaseDurationSeconds = 0 } = {} }: Lease,
  now: Date,
) {
  const expiry = Date.parse(renewTime) + leaseDurationSeconds * 1000;
  return Boolean(holderIdentity) && now.getTime() < expiry + clockSkewMs;
}

/** From the Leases of the operator's namespace. */
export function operatorStateOf(leases: Lease[], now: Date): OperatorState {
  const ours = Object.values(LeaseName).flatMap(
    (name) => leases.find(({ metadata }) => metadata.name === name) ?? [],
  );
  const live = ours.find((lease) => isLive(lease, now));
  if (!live) return ours[0] ? { status: "stopped", lastSeen: ours[0].spec?.renewTime } : { status: "absent" };
  const held = parseJson(live.metadata.annotations?.[holdAnnotation], hold);
  return held ? { status: "held", hold: held } : { status: "active" };
}
