import type { Preview } from "@taildeck/api/shapes";
import type { Problem } from "@taildeck/reconcile/browser";
import { describeReason } from "@/health/reason.ts";
import { Button } from "@/ui/button.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Prose } from "@/ui/prose.tsx";

export interface DraftProblem extends Problem {
  severity: "error" | "warning";
}

export function problemsOf({ errors, warnings }: Pick<Preview, "errors" | "warnings">): DraftProblem[] {
  return [
    ...errors.map((problem): DraftProblem => ({ ...problem, severity: "error" })),
    ...warnings.map((problem): DraftProblem => ({ ...problem, severity: "warning" })),
  ];
}

export function ProblemList({
  problems,
  onReveal,
}: {
  problems: DraftProblem[];
  onReveal?: (problem: DraftProblem) => void;
}) {
  return problems.map((problem) => (
    <Notice
      key={`${problem.line} ${problem.path} ${problem.message}`}
      kind={problem.severity}
      title={describeReason(problem.reason)}
    >
      <Prose text={problem.message} />
      {onReveal && problem.line && (
        <Button size="small" onClick={() => onReveal(problem)} className="mt-2 flex">
          Go to line {problem.line}
        </Button>
      )}
    </Notice>
  ));
}
