// This module has no React and no browser client, so that tests can run it against a real API.

import type { AppRouter } from "@taildeck/api/router";
import type { Preview } from "@taildeck/api/shapes";
import { proxyClassYaml, readProxyClasses } from "@taildeck/reconcile/browser";
import type { TRPCClient } from "@trpc/client";
import { once } from "es-toolkit";
import { errorCodeOf, isRefusal } from "../../api/errors.ts";
import { whyForbidden } from "./permission.ts";

type Client = TRPCClient<AppRouter>;
export type ReviewedClass = Preview["classes"][number];

/** Writes one class, on the condition that the cluster is still as its review found it. */
export type WriteClass = (reviewed: ReviewedClass) => Promise<unknown>;

export interface SaveResult {
  saved: string[];
  /** Saving stopped at this class. */
  failure?: {
    name: string;
    error: unknown;
    /** This is false if the server never refused, so that the save may have happened, or may yet happen. */
    isCertain: boolean;
    /** These classes come after the one that failed. */
    untried: string[];
  };
}

const changedIn = ({ classes }: Preview) => classes.filter(({ action }) => action !== "unchanged");

/** `base` is the class that the draft began as, if it edits one. */
export function whyNotSave(preview: Preview, base?: string): string | undefined {
  if (!preview.valid) return "Correct the errors first.";
  const changed = changedIn(preview);
  if (changed.length === 0) return "Nothing would change.";
  if (base !== undefined && changed.some(({ action, before }) => action === "update" && before !== base))
    return "Someone else has changed this class. Go back to take their change in.";
  if (preview.warnings.some(({ reason }) => reason === "StaleVersion"))
    return "Saving would undo what someone else has done since this file was written.";
  const refused = changed.find(({ canSave }) => !canSave);
  return whyForbidden(!refused, refused?.action === "create" ? "create" : "update");
}

export function preconditionsOf({ resourceVersion, planHash }: ReviewedClass) {
  return { resourceVersion: resourceVersion ?? undefined, planHash: planHash ?? undefined };
}

export function saveRequest(client: Client, text: string): WriteClass {
  const drafts = once(() => readProxyClasses(text).drafts);
  return (reviewed) => {
    const { name, action } = reviewed;
    const draft = drafts().find(({ proxyClass }) => proxyClass.metadata.name === name);
    const yaml = draft ? proxyClassYaml(draft.proxyClass) : "";
    return client.proxyClasses.save.mutate({
      name,
      yaml,
      create: action === "create",
      ...preconditionsOf(reviewed),
    });
  };
}

/** Asks with a preview, which reads the class from Kubernetes and not from the console's cache. */
function isStored(client: Client, { after }: ReviewedClass): Promise<boolean> {
  return client.proxyClasses.preview.mutate({ yaml: after }).then(
    ({ classes }) => classes[0]?.before === after,
    () => false,
  );
}

/** Saves the classes that the review found changed, one by one, and stops at the first that fails. */
export async function saveReviewed(client: Client, preview: Preview, write: WriteClass): Promise<SaveResult> {
  const changed = changedIn(preview);
  const saved: string[] = [];
  for (const reviewed of changed) {
    try {
      await write(reviewed);
    } catch (error) {
      // A save may have lost only its reply, and a conflict may be with an earlier try of the same save.
      const isCertain = isRefusal(error);
      const mayBeStored = !isCertain || errorCodeOf(error) === "CONFLICT";
      if (!mayBeStored || !(await isStored(client, reviewed))) {
        const untried = changed.slice(saved.length + 1).map(({ name }) => name);
        return { saved, failure: { name: reviewed.name, error, isCertain, untried } };
      }
    }
    saved.push(reviewed.name);
  }
  return { saved };
}
