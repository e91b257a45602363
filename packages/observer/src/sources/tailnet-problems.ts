// The problems that explain to people why a tailnet cannot be read.

import { messageOf } from "@taildeck/kube";
import { type Problem, quoted, type Source } from "@taildeck/reconcile/health";
import { isRefusedRead, isTailscaleError } from "@taildeck/tailscale";

const needs: Record<Source, { what: string; scopes: string }> = {
  devices: { what: "devices", scopes: "the scope devices:core:read" },
  services: { what: "Tailscale Services", scopes: "the scope services:read" },
  routes: { what: "the routes of devices", scopes: "the scopes devices:core:read and devices:routes:read" },
  hosts: { what: "the hosts of Tailscale Services", scopes: "the scopes services and devices:core" },
};

export function readFailed(tailnet: string, source: Source, error: unknown): Problem {
  const answer = quoted(messageOf(error));
  if (isTailscaleError(error) && error.status === 429) {
    return {
      reason: "TailnetRateLimited",
      message: `The tailnet ${tailnet} has asked the console to slow down, and it waits as long as it is told.`,
      fix: "If this keeps happening, lower TAILNET_REQUESTS_PER_MINUTE or raise TAILNET_POLL_SECONDS.",
    };
  }
  if (isRefusedRead(error)) {
    return {
      reason: "TailnetScopeMissing",
      message: `The credentials for the tailnet ${tailnet} may not read ${needs[source].what}. It answers: ${answer}`,
      fix: `Give them ${needs[source].scopes} in Tailscale's admin console.`,
    };
  }
  if (isTailscaleError(error) && !error.isTransient && (error.atSignIn || error.status === 401)) {
    return {
      reason: "TailnetSignInFailed",
      message: `The tailnet ${tailnet} refuses the console's credentials: ${answer}`,
      fix: "Replace them with an OAuth client or a federated identity that the tailnet accepts.",
    };
  }
  return {
    reason: "TailnetUnreachable",
    message: `The tailnet ${tailnet} cannot be read: ${answer}`,
    fix: "Check Tailscale's status page, and the console's way to the control API. Running proxies keep serving.",
  };
}

export function readTooSlow(tailnet: string): Problem {
  return {
    reason: "TailnetUnreachable",
    message: `The tailnet ${tailnet} answers too slowly for what the console knows of it to be current.`,
    fix: "Check Tailscale's status page, or raise TAILNET_POLL_SECONDS.",
  };
}

export const noDefaultCredentials: Problem = {
  reason: "NoTailnetCredentials",
  message: "The console has no credentials for the default tailnet, so it sees only the cluster's side.",
  fix: "Give it the operator's CLIENT_ID_FILE and CLIENT_SECRET_FILE, or CLIENT_ID for workload identity federation.",
};

export function noCredentials(tailnet: string, cause: string): Problem {
  return {
    reason: "NoTailnetCredentials",
    message: `There are no usable credentials for the tailnet ${tailnet}: ${quoted(cause)}`,
    fix: "Correct the Tailnet, or its Secret.",
  };
}
