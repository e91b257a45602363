import { expect, test } from "vitest";
import { hiddenFields, hiddenValue, withSecretsFrom, withSecretsHidden } from "./secret-values.ts";

function classWith(env, annotations) {
  const tailscaleContainer = { env: env.map(([name, value]) => ({ name, value })) };
  return { metadata: { name: "c", annotations }, spec: { statefulSet: { pod: { tailscaleContainer } } } };
}

test.each([
  ["TS_AUTHKEY", "anything"],
  ["db_password", "hunter2"],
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

test("a rollback takes the live secret of the same name, and says which it lacks", () => {
  const revision = withSecretsHidden(
    classWith([
      ["A_KEY", "old"],
      ["B_KEY", "old"],
      ["MTU", "1"],
    ]),
  );
  const restored = withSecretsFrom(
    classWith([
      ["MTU", "2"],
      ["B_KEY", "new"],
    ]),
    revision,
  );
  expect(restored).toEqual(
    classWith([
      ["A_KEY", hiddenValue],
      ["B_KEY", "new"],
      ["MTU", "1"],
    ]),
  );
  expect(hiddenFields(restored)).toEqual([
    ["spec", "statefulSet", "pod", "tailscaleContainer", "env", 0, "value"],
  ]);
});
