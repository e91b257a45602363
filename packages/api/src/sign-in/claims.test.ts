import { expect, test } from "vitest";
import { identityFromClaims } from "./claims.ts";

const prefixed = {
  usernameClaim: "email",
  usernamePrefix: "oidc:",
  groupsClaim: "groups",
  groupsPrefix: "oidc:",
};
const bare = { ...prefixed, usernameClaim: "sub", usernamePrefix: "", groupsPrefix: "" };
const email = "ada@example.com";
const overage = { _claim_names: { groups: "src1" }, _claim_sources: { src1: { endpoint: "https://graph" } } };

test.each([
  [
    { email, groups: ["ops", "system:masters"] },
    prefixed,
    `oidc:${email}`,
    ["oidc:ops", "oidc:system:masters"],
  ],
  [{ email, email_verified: true, groups: "ops" }, prefixed, `oidc:${email}`, ["oidc:ops"]],
  [{ email, email_verified: "true" }, prefixed, `oidc:${email}`, []],
  [{ email, email_verified: "True" }, prefixed, `oidc:${email}`, []],
  [{ email, roles: "ops", ...overage }, { ...prefixed, groupsClaim: "roles" }, `oidc:${email}`, ["oidc:ops"]],
  [{ email, groups: ["ops"], ...overage }, prefixed, `oidc:${email}`, ["oidc:ops"]],
  [{ email, groups: null }, prefixed, `oidc:${email}`, []],
  [{ sub: "ada", email_verified: false, groups: ["ops", "system:masters"] }, bare, "ada", ["ops"]],
  [{ sub: "ada", groups: ["tem:masters"] }, { ...bare, groupsPrefix: "sys" }, "ada", []],
])("%j signs in", (claims, mapping, username, groups) => {
  expect(identityFromClaims(claims, mapping)).toEqual({
    username,
    groups: [...groups, "system:authenticated"],
  });
});

test.each([
  [{ sub: "ada" }, prefixed, "OIDC_USERNAME_CLAIM"],
  [{ sub: 7 }, bare, "OIDC_USERNAME_CLAIM"],
  [{ email, email_verified: false }, prefixed, "not verified"],
  [{ email, email_verified: "false" }, prefixed, "not verified"],
  [{ email, ...overage }, prefixed, "over 200 groups"],
  [{ email, hasgroups: true }, prefixed, "over 200 groups"],
  [{ email, groups: [{ name: "ops" }] }, prefixed, '"groups"'],
  [{ sub: "system:serviceaccount:tailscale:operator" }, bare, "reserved"],
])("%j is refused", (claims, mapping, cause) => {
  expect(identityFromClaims(claims, mapping)).toMatchObject({ refusal: expect.stringContaining(cause) });
});
