import {
  annotationViolations,
  describeViolations,
  imageViolations,
  metadataViolations,
} from "../../class/validate.ts";
import type { Warning } from "../../common/report.ts";
import type { Recorder } from "../../crds/recorder.ts";
import type { ServiceAccount } from "../../kubernetes/types.ts";
import { isSameChild } from "../../proxy/children.ts";
import { authProxyAccount } from "../../proxy/group/api-server.ts";
import { layoutViolation } from "../../proxy/layout.ts";
import { recorderAccount, recorderAccountName, recorderLayout } from "./children.ts";
import { recorderKind } from "./kind.ts";

function accountConflict(recorder: Recorder, account: ServiceAccount): string | undefined {
  const { name, namespace = "" } = account.metadata;
  if (isSameChild(account, recorderAccount(recorder, namespace))) return undefined;
  return name === recorder.metadata.name
    ? `a ServiceAccount "${name}" already exists in the ${namespace} namespace; rename the Recorder, or set spec.statefulSet.pod.serviceAccount.name`
    : `custom ServiceAccount name "${name}" specified but conflicts with a pre-existing ServiceAccount in the ${namespace} namespace`;
}

/** Why the Recorder cannot run, if it cannot. `account` is whatever has the name that its ServiceAccount needs. */
export function recorderViolation(recorder: Recorder, account?: ServiceAccount): string | undefined {
  const { enableUI, storage, statefulSet = {} } = recorder.spec;
  if (!enableUI && !storage?.s3)
    return "must either enable UI or use S3 storage to ensure recordings are accessible";
  if (recorderKind.replicasOf(recorder) > 1 && !storage?.s3)
    return "must use S3 storage when using multiple replicas to ensure recordings are accessible";
  // This name is refused even if no such account exists yet, since the chart may later let it impersonate anyone.
  if (recorderAccountName(recorder) === authProxyAccount)
    return `the ServiceAccount name "${authProxyAccount}" is reserved for the API server proxy; choose another`;
  const { pod = {} } = statefulSet;
  const malformed = describeViolations([
    ...annotationViolations(
      ".spec.statefulSet.pod.serviceAccount.annotations",
      pod.serviceAccount?.annotations,
    ),
    ...metadataViolations(statefulSet),
    ...imageViolations("spec.statefulSet.pod.container.image", pod.container?.image),
  ]);
  return (
    (account && accountConflict(recorder, account)) ||
    malformed ||
    layoutViolation(recorder, recorderLayout(recorder, ""))
  );
}

/** The spec is applied all the same, since only the recorder can tell what its storage needs. */
export function storageWarnings(
  { spec }: Recorder,
  namespace: string,
  hasSecret: (name: string) => boolean,
): Warning[] {
  const s3 = spec.storage?.s3;
  if (!s3) return [];
  const warnings = (["endpoint", "bucket"] as const)
    .filter((field) => !s3[field])
    .map((field) => ({
      reason: "S3Incomplete",
      message: `spec.storage.s3.${field} is empty, so the recorder is not told where recordings go; set it`,
    }));
  const secret = s3.credentials?.secret?.name;
  if (secret && !hasSecret(secret)) {
    const message = `the Secret "${secret}" with the S3 credentials does not exist, so no new Pod can start; create it in the ${namespace} namespace`;
    warnings.push({ reason: "S3CredentialsMissing", message });
  }
  return warnings;
}
