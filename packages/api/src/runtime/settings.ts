import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf } from "@taildeck/kube";
import { type Env, parseVariables, wholeNumber } from "@taildeck/reconcile/common";
import { omitBy } from "es-toolkit";
import { z } from "zod";
import { isLoopback } from "../common/loopback.ts";
import type { OidcSettings } from "../sign-in/oidc.ts";
import { clientAuthMethods } from "../sign-in/oidc-client.ts";
import type { DatabaseLocation } from "../store/database.ts";

/** In a trial, one person runs the console with their kubeconfig's rights. The other mode is shared. */
export interface Trial {
  context?: string;
}

function url(error: string, isAllowed: (url: URL) => boolean) {
  return z.string().refine((text) => URL.canParse(text) && isAllowed(new URL(text)), error);
}

/** As for kube-apiserver, "-" stands for no prefix. */
const prefix = z
  .string()
  .refine((text) => !text.startsWith("system:"), "must not begin with system:")
  .transform((text) => (text === "-" ? "" : text))
  .default("oidc:");

const variables = z.object({
  CONSOLE_URL: url(
    "must be an address without a path, such as https://taildeck.example.com",
    ({ protocol, origin, href }) => /^https?:$/.test(protocol) && href === `${origin}/`,
  ).optional(),
  CLUSTER_NAME: z.string().optional(),
  OPERATOR_LOGGING: z.enum(["info", "debug", "dev"], "must be info, debug or dev").default("info"),
  DATABASE_URL: url(
    "must look like postgresql://user:password@host:5432/database, with special characters percent-encoded",
    ({ protocol }) => /^postgres(ql)?:$/.test(protocol),
  ).optional(),
  DATA_DIR: z.string().default(".data"),
  HEALTH_RETENTION_DAYS: wholeNumber(7, 3650).default(30),
  AUDIT_RETENTION_DAYS: wholeNumber(1, 3650).default(365),
  REVISIONS_PER_CLASS: wholeNumber(2, 10_000).default(100),
  SESSION_MINUTES: wholeNumber(1, 43_200).default(720),
  OIDC_ISSUER_URL: url(
    "must be an https URL; http is allowed on loopback only",
    (issuer) => issuer.protocol === "https:" || (issuer.protocol === "http:" && isLoopback(issuer.hostname)),
  ).optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET_FILE: z.string().optional(),
  OIDC_CLIENT_AUTH_METHOD: z.enum(clientAuthMethods, `must be ${clientAuthMethods.join(" or ")}`).optional(),
  OIDC_PROVIDER_NAME: z.string().default("single sign-on"),
  OIDC_SCOPES: z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .default(["email", "profile"]),
  OIDC_USERNAME_CLAIM: z.string().default("email"),
  OIDC_USERNAME_PREFIX: prefix,
  OIDC_GROUPS_CLAIM: z.string().default("groups"),
  OIDC_GROUPS_PREFIX: prefix,
});

function readClientSecret(path: string): string {
  try {
    const secret = readFileSync(path, "utf8").trim();
    if (!secret) throw new Error(`${path} is empty`);
    return secret;
  } catch (error) {
    throw new Error(`OIDC_CLIENT_SECRET_FILE: ${messageOf(error)}`);
  }
}

function oidcSettings(values: z.output<typeof variables>): OidcSettings | undefined {
  if (!values.OIDC_ISSUER_URL && !values.OIDC_CLIENT_ID) return undefined;
  const required = (name: "OIDC_ISSUER_URL" | "OIDC_CLIENT_ID" | "CONSOLE_URL"): string => {
    const value = values[name];
    if (!value)
      throw new Error(
        `${name}: must be set, since OIDC needs OIDC_ISSUER_URL, OIDC_CLIENT_ID and CONSOLE_URL`,
      );
    return value;
  };
  return {
    issuer: new URL(required("OIDC_ISSUER_URL")),
    clientId: required("OIDC_CLIENT_ID"),
    redirectUri: new URL("/api/auth/oidc/callback", required("CONSOLE_URL")),
    clientSecret: values.OIDC_CLIENT_SECRET_FILE && readClientSecret(values.OIDC_CLIENT_SECRET_FILE),
    clientAuthMethod: values.OIDC_CLIENT_AUTH_METHOD,
    providerName: values.OIDC_PROVIDER_NAME,
    scopes: [...new Set(["openid", ...values.OIDC_SCOPES])].join(" "),
    usernameClaim: values.OIDC_USERNAME_CLAIM,
    usernamePrefix: values.OIDC_USERNAME_PREFIX,
    groupsClaim: values.OIDC_GROUPS_CLAIM,
    groupsPrefix: values.OIDC_GROUPS_PREFIX,
  };
}

/** A trial starts from someone's shell, where these variables are likely meant for another program. */
const sharedOnly = /^(CONSOLE_URL$|DATABASE_URL$|OIDC_)/;

export function readSettings(env: Env, trial?: Trial) {
  const values = parseVariables(variables, trial ? omitBy(env, (_, name) => sharedOnly.test(name)) : env);
  // In a trial, log lines would bury the sign-in link.
  const usualLevel = trial ? "error" : "info";
  const database: DatabaseLocation = values.DATABASE_URL
    ? { url: values.DATABASE_URL }
    : { directory: resolve(values.DATA_DIR) };
  return {
    consoleUrl: values.CONSOLE_URL ? new URL(values.CONSOLE_URL) : undefined,
    clusterName: values.CLUSTER_NAME,
    logLevel: values.OPERATOR_LOGGING === "info" ? usualLevel : "debug",
    database,
    retention: {
      healthDays: values.HEALTH_RETENTION_DAYS,
      auditDays: values.AUDIT_RETENTION_DAYS,
      revisionsPerClass: values.REVISIONS_PER_CLASS,
    },
    sessionMinutes: values.SESSION_MINUTES,
    oidc: oidcSettings(values),
    trial,
  };
}
