import { plural } from "@taildeck/reconcile/health";
import { compact } from "es-toolkit";
import { fenced, oneLine, paragraphs } from "../inspect/text.ts";
import type { RecoveredId } from "./operator-id.ts";
import type { Plan } from "./plan.ts";
import type { Step } from "./steps.ts";

const idSources: Record<RecoveredId["source"], string> = {
  flag: "as you gave it",
  "state-secret": "from its state Secret",
  "owner-annotations": "from the owner annotations of this cluster's Tailscale Services",
  unneeded: "lost, but this cluster serves no Tailscale Service, so Taildeck may make its own",
  undecided: "unknown",
};

const list = (items: string[]): string => items.map((item) => `- ${oneLine(item)}`).join("\n");
const section = (title: string, items: string[]) => items.length > 0 && `## ${title}\n\n${list(items)}`;

function numbered(steps: Step[]): string[] {
  return steps.map(({ text, script }, index) =>
    paragraphs(`${index + 1}. ${oneLine(text)}`, script && fenced("sh", script)),
  );
}

export function verdictOf({ ready, restarts, lacking, decisions }: Plan): string {
  if (ready) return "Ready: no Pod would restart, and Taildeck has every feature in use.";
  const obstacles = compact([
    restarts.length > 0 && `${plural(restarts.length, "Pod")} would restart`,
    lacking.length > 0 && `Taildeck lacks ${plural(lacking.length, "feature")} in use`,
    decisions.length > 0 && `a person must decide ${plural(decisions.length, "thing")}`,
  ]);
  return `Not ready: ${obstacles.join("; ")}.`;
}

function uninstallWarning({ official: { release } }: Plan): string {
  const command = release
    ? `helm uninstall ${release.name}, or upgrade it with installCRDs=false`
    : "kubectl delete -f on the operator's manifest";
  return oneLine(
    `NEVER run ${command}, before or after these steps. That deletes the CRDs and with them every custom resource, whose proxies and devices then go too. It cannot be undone.`,
  );
}

/** The text is readable in a terminal, and is valid Markdown for a runbook. */
export function asText(plan: Plan): string {
  const { official, operatorId, restarts, lacking, steps } = plan;
  const origin = official.release ? `the Helm release ${official.release.name}` : "a manifest";
  return paragraphs(
    "# Taking over from Tailscale's operator",
    list([
      `Found: Deployment ${official.deployment} (${official.version}) in the context ${official.context}, from ${origin}`,
      `Operator ID: ${compact([operatorId.id, idSources[operatorId.source]]).join(", ")}`,
      verdictOf(plan),
    ]),
    section(
      "Pods that would restart",
      restarts.map(({ pod, cause }) => `${pod}: ${cause}`),
    ),
    section(
      "Features in use that Taildeck lacks",
      lacking.map(({ feature, usedBy, consequence }) => `${feature} (${usedBy.join(", ")}). ${consequence}`),
    ),
    section("To decide", plan.decisions),
    section("Notes", plan.notes),
    "## Steps",
    uninstallWarning(plan),
    ...numbered(steps.takeover),
    "## The way back",
    "It works from any step, for as long as you have not cleaned up.",
    ...numbered(steps.wayBack),
    "## Cleaning up",
    "Only once you are sure: this closes the way back.",
    ...numbered(steps.cleanup),
    `${verdictOf(plan)} Nothing has been changed.`,
  );
}
