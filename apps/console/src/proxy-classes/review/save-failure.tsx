import { describeError, errorCodeOf } from "@/api/errors.ts";
import { Notice } from "@/ui/notice.tsx";
import { Prose } from "@/ui/prose.tsx";
import type { SaveResult } from "./save.ts";

type Failure = NonNullable<SaveResult["failure"]>;

function explain(
  { name, error, isCertain }: Failure,
  isOneOfSeveral: boolean,
): [title: string, text: string] {
  const subject = isOneOfSeveral ? name : "this class";
  if (!isCertain) {
    return [
      `It is not known whether ${subject} was saved`,
      `${describeError(error)} Saving again is safe: it changes nothing twice.`,
    ];
  }
  switch (errorCodeOf(error)) {
    case "CONFLICT":
      return [`Not saved: someone else changed ${subject}`, "Go back, and take their change into account."];
    case "PRECONDITION_FAILED":
      return [
        "Not saved: the cluster changed during the review",
        `Saving ${subject} would not have done what the review showed. Read the new review, then save again.`,
      ];
    default:
      return [isOneOfSeveral ? `Not saved: ${name}` : "Not saved", describeError(error)];
  }
}

export function SaveFailure({ saved, failure }: { saved: string[]; failure: Failure }) {
  const { untried, isCertain } = failure;
  const isOneOfSeveral = saved.length + untried.length > 0;
  const [title, text] = explain(failure, isOneOfSeveral);
  return (
    <Notice kind={isCertain ? "error" : "warning"} title={title}>
      <Prose text={text} />
      {saved.length > 0 && <p>Saved: {saved.join(", ")}.</p>}
      {untried.length > 0 && <p>Not tried: {untried.join(", ")}.</p>}
    </Notice>
  );
}
