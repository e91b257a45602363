import { readProxyClasses } from "@taildeck/reconcile/browser";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useDeferredValue, useMemo } from "react";
import { useDebounce } from "use-debounce";
import { previewOptions, typingPauseMs } from "../review/preview.ts";
import { problemsOf } from "../review/problems.tsx";

/** Finds the errors that need no cluster. A changed name is one, because saving it would create a second class. */
function localErrors(text: string, fixedName: string | undefined) {
  const { drafts, errors } = readProxyClasses(text);
  const renamed = drafts.filter(({ proxyClass }) => fixedName && proxyClass.metadata.name !== fixedName);
  const message = `This draft edits ${fixedName}, and a name cannot change. Use Duplicate to make another class.`;
  return [
    ...errors,
    ...renamed.map((draft) => draft.locate({ field: ["metadata", "name"], reason: "NameChanged", message })),
  ];
}

/** Checks a draft in the browser as it is typed, and against the cluster at each pause. */
export function useChecks(text: string, fixedName: string | undefined) {
  const typed = useDeferredValue(text);
  const errors = useMemo(() => localErrors(typed, fixedName), [typed, fixedName]);
  const [paused] = useDebounce(text, typingPauseMs);
  const query = useQuery({
    ...previewOptions("draft", paused),
    enabled: errors.length === 0 && paused === typed,
    placeholderData: keepPreviousData,
  });
  const preview = errors.length === 0 ? query.data : undefined;
  const problems = useMemo(() => problemsOf(preview ?? { errors, warnings: [] }), [preview, errors]);
  return {
    problems,
    preview,
    blocked: errors.length > 0,
    failure: errors.length === 0 ? query.error : null,
    checking: errors.length === 0 && (paused !== text || query.isFetching),
  };
}

export type DraftChecks = ReturnType<typeof useChecks>;
