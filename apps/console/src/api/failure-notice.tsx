import { Notice } from "@/ui/notice.tsx";
import { describeError } from "./errors.ts";

/** Says why a request failed. It renders nothing while there is no error. */
export function FailureNotice({ title, error }: { title: string; error: unknown }) {
  if (!error) return null;
  return (
    <Notice kind="error" title={title}>
      {describeError(error)}
    </Notice>
  );
}
