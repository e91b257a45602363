import type { Finding } from "./finding.ts";
import type { Assessment } from "./path.ts";

interface Brake {
  state: string;
  message: string;
}

/** An operator that leaves a paused object alone is not to be blamed for it. */
export function underBrake(finding: Finding, brake: Brake | undefined): Finding {
  if (brake?.state !== "paused" || !finding.needsOperator) return finding;
  if (finding.reason === "TailscaleServiceDeleted") {
    const message = `${finding.message} The operator does not create it again during a pause.`;
    return { ...finding, message, fix: brake.message };
  }
  const what = finding.reason.endsWith("Deleting") ? "Its removal from the tailnet" : "A change to it";
  return { ...finding, reason: "Paused", message: `${what} waits for a pause to end.`, fix: brake.message };
}

export function assessUnderBrake(assessment: Assessment, brake: Brake | undefined): Assessment {
  const steps = assessment.steps.map((step) => {
    const finding = step.finding && underBrake(step.finding, brake);
    return finding === step.finding ? step : { ...step, finding, summary: "Paused" };
  });
  return { ...assessment, steps, verdict: underBrake(assessment.verdict, brake) };
}
