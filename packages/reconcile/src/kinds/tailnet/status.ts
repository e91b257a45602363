import { uniq } from "es-toolkit";
import { ConditionType } from "../../common/names.ts";
import { fails, type ReportedCondition, trueCondition, type Warning } from "../../common/report.ts";

const probes = {
  devices: "list devices",
  keys: "list auth keys",
  services: "list tailscale services",
};

export interface ProbeFailure {
  /** The scope that the failed call needs. */
  scope: keyof typeof probes;
  cause: string;
  atSignIn: boolean;
  isTransient: boolean;
}

/** Whether the control API refused the credential, as opposed to being unreachable. */
export function isRejected(failures: ProbeFailure[]): boolean {
  return failures.some(({ isTransient }) => !isTransient);
}

export function probedCondition(failures: ProbeFailure[], secretName: string): ReportedCondition {
  if (failures.length === 0) return trueCondition(ConditionType.tailnetReady, "TailnetValid");
  const lines = failures.map(({ scope, cause, atSignIn, isTransient }) => {
    // All probes share one sign-in, so its failure is told once.
    if (atSignIn) return cause;
    const hint = isTransient ? "" : ` (client may be missing the ${scope} scope)`;
    return `failed to ${probes[scope]}: ${cause}${hint}`;
  });
  const fail = (reason: string, advice: string) =>
    fails(ConditionType.tailnetReady, reason, [...uniq(lines), advice].join("\n"));
  if (!isRejected(failures))
    return fail("TailnetUnreachable", "Running proxies are not affected, and the operator keeps trying.");
  if (failures.some(({ atSignIn }) => atSignIn))
    return fail("InvalidOAuth", `Sign-in was refused: check the credentials in Secret "${secretName}".`);
  return fail(
    "InvalidOAuth",
    "Sign-in worked: grant the client the missing scope in the Tailscale admin console.",
  );
}

export function inUseWarning(users: string[]): Warning {
  const named = users.toSorted().slice(0, 5).join(", ");
  const message = `deletion waits for what still uses this Tailnet: ${named}${users.length > 5 ? " and more" : ""}`;
  return { reason: "TailnetInUse", message };
}
