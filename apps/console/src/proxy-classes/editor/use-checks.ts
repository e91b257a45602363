import { readProxyClasses } from "@taildeck/reconcile/class/yaml/read";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useDeferredValue, useMemo } from "react";
import { useDebounce } from "use-debounce";
import { flagsOf } from "../review/flags.tsx";
import { previewOptions } from "../review/preview.ts";

const typingPauseMs = 600;

/** Errors that need no cluster, and a rename, which a save would turn into a second class. */
function localErrors(text: string, fixedName: string | undefined) {
  const { drafts, errors } = readProxyClasses(text);
  const strangers = drafts.filter(({ proxyClass }) => fixedName && proxyClass.metadata.name !== fixedName);
  const message = `This draft edits ${fixedName}, and a name cannot change. Use Duplicate to make another class.`;
  return [
    ...errors,
    ...strangers.map((draft) =>
      draft.locate({ field: ["metadata", "name"], reason: "NameChanged", message }),
    ),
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
  const flags = useMemo(() => flagsOf(preview ?? { errors, warnings: [] }), [preview, errors]);
  return {
    flags,
    preview,
    blocked: errors.length > 0,
    failure: errors.length === 0 ? query.error : null,
    checking: errors.length === 0 && (paused !== text || query.isFetching),
  };
}
