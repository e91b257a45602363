import type { Notice as ObserverNotice } from "@taildeck/observer/views";
import type { WriteBlock } from "@taildeck/reconcile/browser";
import { useQuery } from "@tanstack/react-query";
import { api } from "@/api/client.ts";
import { usePickedTailnet } from "@/api/tailnets.ts";
import { Notice } from "@/ui/notice.tsx";
import { describeReason } from "./reason.ts";

const titles = new Map<string, string>(
  Object.entries({
    ObserveOnly: "Observe-only mode",
    RestoredCluster: "The operator is on hold: this cluster was restored",
    OfficialOperatorRunning: "Taildeck is on hold: the official operator runs",
    OperatorStopped: "No operator is running",
  } satisfies Record<WriteBlock["reason"] | "OperatorStopped", string>),
);

export function useObserverNotices(): ObserverNotice[] {
  return useQuery(api.overview.notices.queryOptions()).data?.notices ?? [];
}

const isAboutOperator = ({ reason }: ObserverNotice): boolean => titles.has(reason);

/** Says that the operator is not applying changes. It is on every page, since no edit then takes effect. */
export function OperatorBanner() {
  const notice = useObserverNotices().find(isAboutOperator);
  if (!notice) return null;
  return (
    <div className="mx-auto max-w-7xl px-4 pt-5 md:px-8">
      <Notice
        kind={notice.severity}
        title={titles.get(notice.reason)}
        text={`${notice.message} ${notice.fix}`}
        copyable
      />
    </div>
  );
}

/** Lists what the console cannot read, with the fix for each. */
export function ObserverNotices({ notices }: { notices: ObserverNotice[] }) {
  return notices
    .filter((notice) => !isAboutOperator(notice))
    .map(({ severity, tailnet, message, reason, fix }) => (
      <Notice
        key={`${tailnet} ${message}`}
        kind={severity}
        title={tailnet ? `Tailnet ${tailnet}: ${describeReason(reason)}` : describeReason(reason)}
        text={`${message} ${fix}`}
      />
    ));
}

/** Warns that a list may be incomplete, or its health out of date. */
export function ObserverBanner() {
  const picked = usePickedTailnet();
  const notices = useObserverNotices().filter(
    ({ severity, tailnet }) => severity !== "info" && (!picked || !tailnet || tailnet === picked),
  );
  return <ObserverNotices notices={notices} />;
}
