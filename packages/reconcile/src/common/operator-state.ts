// A blocked operator writes nothing but its Lease, so that is where it says why.
import { z } from "zod";
import type { KubeObject, Lease, StringMap } from "../kubernetes/types.ts";
import { parseJson } from "./json.ts";

/** An operator in observe-only mode has its own Lease, so that it can run beside one that writes. */
export const LeaseName = { leader: "taildeck-operator", observer: "taildeck-observer" } as const;

const writeBlockAnnotation = "taildeck/hold";
/** This allows for the difference between the operator's clock and the reader's. */
const clockSkewMs = 30_000;

export const writeBlockReasons = ["ObserveOnly", "RestoredCluster", "OfficialOperatorRunning"] as const;

const writeBlock = z.object({ reason: z.enum(writeBlockReasons), message: z.string(), fix: z.string() });

/** Why the operator writes nothing. */
export type WriteBlock = z.infer<typeof writeBlock>;

export const observeOnlyBlock: WriteBlock = {
  reason: "ObserveOnly",
  message: "The operator only observes: it logs what it would write, and writes nothing.",
  fix: "Read its log, then unset OPERATOR_OBSERVE_ONLY (the chart's operatorConfig.observeOnly).",
};

export function officialOperatorBlock({ kind, metadata: { namespace, name } }: KubeObject): WriteBlock {
  return {
    reason: "OfficialOperatorRunning",
    message: `Tailscale's own operator runs in this namespace (${kind} ${namespace}/${name}). It takes no lock, so Taildeck writes nothing beside it.`,
    fix:
      kind === "Pod"
        ? "Wait for that Pod to end, or delete it. Taildeck then starts by itself."
        : `Follow \`taildeck takeover\`, which scales it to 0. Never uninstall its chart: that deletes every custom resource.`,
  };
}

export const writeBlockAnnotations = (block: WriteBlock | undefined): StringMap => ({
  [writeBlockAnnotation]: block ? JSON.stringify(block) : "",
});

export interface OperatorState {
  /** This is `absent` if no Taildeck operator has ever run here, and `held` during a write block. */
  status: "active" | "held" | "stopped" | "absent";
  hold?: WriteBlock;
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

/** Reads the operator's state from the Leases of its namespace. */
export function operatorStateOf(leases: Lease[], now: Date): OperatorState {
  const ours = Object.values(LeaseName).flatMap(
    (name) => leases.find(({ metadata }) => metadata.name === name) ?? [],
  );
  const live = ours.find((lease) => isLive(lease, now));
  if (!live) return ours[0] ? { status: "stopped", lastSeen: ours[0].spec?.renewTime } : { status: "absent" };
  const block = parseJson(live.metadata.annotations?.[writeBlockAnnotation], writeBlock);
  return block ? { status: "held", hold: block } : { status: "active" };
}
