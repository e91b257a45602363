import { expect, test } from "vitest";
import { readSettings } from "./settings.ts";

const oidc = {
  OIDC_ISSUER_URL: "https://id.example.com",
  OIDC_CLIENT_ID: "taildeck",
  CONSOLE_URL: "https://deck.example.com",
};

test("nothing needs setting, and an empty variable is unset", () => {
  expect(readSettings({ DATABASE_URL: "", SESSION_MINUTES: "", OIDC_ISSUER_URL: "" })).toEqual({
    logLevel: "info",
    database: { directory: `${process.cwd()}/.data` },
    retention: { healthDays: 30, auditDays: 365, revisionsPerClass: 100 },
    sessionMinutes: 720,
  });
});

test("OIDC always asks for the openid scope, and prefixes names unless told not to", () => {
  expect(readSettings({ ...oidc, OIDC_SCOPES: "email, groups", OIDC_GROUPS_PREFIX: "-" }).oidc).toMatchObject(
    {
      redirectUri: new URL("https://deck.example.com/api/auth/oidc/callback"),
      scopes: "openid email groups",
      usernamePrefix: "oidc:",
      groupsPrefix: "",
    },
  );
});

test("a trial takes nothing that is meant for a shared console", () => {
  expect(readSettings({ ...oidc, DATABASE_URL: "postgresql://db/other" }, { context: "dev" })).toMatchObject({
    trial: { context: "dev" },
    database: { directory: `${process.cwd()}/.data` },
    consoleUrl: undefined,
    oidc: undefined,
  });
});

test.each([
  ["CONSOLE_URL", "deck.example.com"],
  ["CONSOLE_URL", "https://example.com/deck"],
  ["CONSOLE_URL", "https://user:hunter2@example.com"],
  ["CONSOLE_URL", ""],
  ["OPERATOR_LOGGING", "verbose"],
  ["DATABASE_URL", "mysql://user:hunter2@db/taildeck"],
  ["DATABASE_URL", "postgresql://user:hunter2#@db/taildeck"],
  ["SESSION_MINUTES", "12h"],
  ["SESSION_MINUTES", "0"],
  ["HEALTH_RETENTION_DAYS", "6"],
  ["AUDIT_RETENTION_DAYS", "1e3"],
  ["REVISIONS_PER_CLASS", "-1"],
  ["OIDC_ISSUER_URL", "http://id.example.com"],
  ["OIDC_ISSUER_URL", "http://127.0.0.1.example.com"],
  ["OIDC_ISSUER_URL", ""],
  ["OIDC_CLIENT_ID", ""],
  ["OIDC_CLIENT_SECRET_FILE", "/does/not/exist"],
  ["OIDC_GROUPS_PREFIX", "system:"],
])("%s=%s is refused by name, without quoting a password", (name, value) => {
  const read = () => readSettings({ ...oidc, [name]: value });
  expect(read).toThrow(new RegExp(`^${name}: `));
  expect(read).not.toThrow("hunter2");
});
