import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { OidcProvider } from "./oidc.ts";

/** A simulated provider whose token endpoint always gives this error. */
async function providerThatAnswers(status, error) {
  const server = createServer(({ url }, response) => {
    const isToken = url === "/token";
    response.writeHead(isToken ? status : 200, { "content-type": "application/json" });
    response.end(JSON.stringify(isToken ? { error } : { issuer, token_endpoint: `${issuer}token` }));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${server.address().port}/`;
  return new OidcProvider({ issuer: new URL(issuer), clientId: "taildeck", clientSecret: "secret" });
}

test.each([
  [400, "invalid_grant", true],
  [400, "invalid_request", true],
  [400, "unauthorized_client", false],
  [401, "invalid_client", false],
  [429, "invalid_request", false],
  [500, "invalid_request", false],
])("that a refresh answered with %i %s ends the session is %s", async (status, error, ends) => {
  const provider = await providerThatAnswers(status, error);
  const grant = { issuer: provider.settings.issuer.href, refreshToken: "refresh" };
  expect(await provider.check(grant)).toEqual(
    ends ? "revoked" : { grant: expect.objectContaining(grant), outage: expect.any(String) },
  );
});
