import { closeSync, openSync, readSync, statSync } from "node:fs";

/** One mutating request, whether or not it succeeded or changed anything. */
export interface KubeWrite {
  user: string;
  verb: string;
  /** The plural, with any subresource: `services/status`. */
  resource: string;
  namespace?: string;
  name?: string;
  status: number;
  dryRun: boolean;
  /** Epoch milliseconds. */
  at: number;
}

interface AuditEvent {
  verb: string;
  requestURI: string;
  stageTimestamp: string;
  user: { username: string };
  objectRef: { resource: string; subresource?: string; namespace?: string; name?: string };
  responseStatus: { code: number };
}

/** The policy logs writes, without their bodies. Reviews and token requests are POSTs too, but store nothing. */
export function auditPolicy(ignoredUsers: string[]): object {
  const questions = [
    { group: "authentication.k8s.io" },
    { group: "authorization.k8s.io" },
    { group: "", resources: ["serviceaccounts/token"] },
  ];
  return {
    apiVersion: "audit.k8s.io/v1",
    kind: "Policy",
    omitStages: ["RequestReceived"],
    rules: [
      { level: "None", users: ignoredUsers },
      { level: "None", resources: questions },
      { level: "Metadata", verbs: ["create", "update", "patch", "delete", "deletecollection"] },
    ],
  };
}

export class AuditLog {
  readonly #file: string;
  readonly #writes: KubeWrite[] = [];
  #offset = 0;

  constructor(file: string) {
    this.#file = file;
  }

  /** Every write so far, oldest first. */
  read(): readonly KubeWrite[] {
    const added = Buffer.alloc(statSync(this.#file).size - this.#offset);
    const file = openSync(this.#file, "r");
    readSync(file, added, { position: this.#offset });
    closeSync(file);
    const wholeLines = added.subarray(0, added.lastIndexOf("\n") + 1);
    this.#offset += wholeLines.length;
    for (const line of wholeLines.toString().split("\n")) {
      if (line) this.#writes.push(writeOf(JSON.parse(line)));
    }
    return this.#writes;
  }
}

function writeOf(event: AuditEvent): KubeWrite {
  const { user, verb, objectRef, responseStatus, requestURI, stageTimestamp } = event;
  const { resource, subresource, namespace, name } = objectRef;
  return {
    user: user.username,
    verb,
    resource: subresource ? `${resource}/${subresource}` : resource,
    namespace,
    name,
    status: responseStatus.code,
    dryRun: /[?&]dryRun=/.test(requestURI),
    at: Date.parse(stageTimestamp),
  };
}
