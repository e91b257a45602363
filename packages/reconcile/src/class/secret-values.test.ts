import { expect, test } from "vitest";
import { hiddenValue, withSecretsHidden } from "./secret-values.ts";

function classWith(env, annotations) {
  const tailscaleContainer = { env: env.map(([name, value]) => ({ name, value })) };
  return { metadata: { name: "c", annotations }, spec: { statefulSet: { pod: { tailscaleContainer } } } };
}

test.each([
  ["TS_AUTHKEY", "anything"],
  ["db_password", "hunter2"],
  ["PGPASSWORD", "hunter2"],
  ["BYPASS_TOKEN", "hunter2"],
  ["AUTH_URL", "https://login.example.com/?code=hunter2"],
  ["AUTHORIZATION", "Basic abc"],
  ["KEYCLOAK_CLIENT_SECRET", "hunter2"],
  ["PROXY_BYPASS", "http://ada:hunter2@proxy:3128"],
  ["TS_EXTRA_ARGS", "--authkey=tskey-auth-k1-abc"],
  ["HTTPS_PROXY", "http://ada:hunter2@proxy:3128"],
  ["HTTPS_PROXY", "ada:hunter2@proxy:3128"],
  ["ID", "eyJhbGciOiJFUzI1NiJ9.eyJzdWIiOiJhZGEifQ.c2ln"],
  ["PEM", "-----BEGIN EC PRIVATE KEY-----\nabc"],
])("%s=%s is hidden", (name, value) => {
  const original = classWith([[name, value]]);
  expect(withSecretsHidden(original)).toEqual(classWith([[name, hiddenValue]]));
  expect(original).toEqual(classWith([[name, value]]));
});

test.each([
  ["TS_AUTH_ONCE", "true"],
  ["PROXY_BYPASS", "localhost,.svc"],
  ["KEYCLOAK_REALM", "staff"],
  ["AUTHOR", "ada"],
  ["AUTH_MODE", "oidc"],
  ["OAUTH_CLIENT_ID", "k1"],
  ["OAUTH_TOKEN_URL", "https://login.example.com/token"],
  ["TOKEN_TTL", "300"],
  ["TS_KUBE_SECRET", "proxy-state"],
  ["API_KEY", "$(OTHER)"],
  ["TOKEN_FILE", "/run/token"],
  ["HTTPS_PROXY", "http://proxy:3128"],
  ["IMAGE", "tailscale:v1@sha256:abc"],
  ["TS_AUTHKEY", undefined],
])("%s=%s is kept", (name, value) => {
  expect(withSecretsHidden(classWith([[name, value]]))).toEqual(classWith([[name, value]]));
});

test("an annotation that copies the object is hidden, and others are kept", () => {
  const annotations = {
    "kapp.k14s.io/original": '{"env":[{"name":"KEY","value":"x"}]}',
    "vault/secret": "kv/a",
  };
  expect(withSecretsHidden(classWith([], annotations)).metadata.annotations).toEqual({
    "kapp.k14s.io/original": hiddenValue,
    "vault/secret": "kv/a",
  });
});
