import { URLPattern } from "node:url";
import { attempt } from "es-toolkit";
import { ApiError, forbidden, invalidToken, notFound } from "../tailnet/api-error.ts";
import { covers } from "../tailnet/credentials.ts";
import type { Tailnet } from "../tailnet/tailnet.ts";
import type { LoggedRequest } from "../tailnet/traffic.ts";
import { deviceRoutes } from "./routes/devices.ts";
import { keyRoutes } from "./routes/keys.ts";
import { serviceRoutes } from "./routes/services.ts";
import { settingsRoute } from "./routes/settings.ts";

const base = "/api/v2";

const routes = [...keyRoutes, ...deviceRoutes, ...serviceRoutes, settingsRoute].map((route) => ({
  ...route,
  pattern: new URLPattern({ pathname: base + route.path }),
}));

export interface ReceivedRequest {
  method: string;
  url: URL;
  authorization: string;
  text: string;
}

/** A request whose tailnet is known, so that it can be logged, delayed or failed before it is executed. */
export interface RoutedRequest extends Pick<LoggedRequest, "route" | "clientId" | "body"> {
  tailnet: Tailnet;
  execute(): Promise<object | undefined> | object | undefined;
}

/** Throws if the request matches no route, or its credential no tailnet. */
export function routeRequest(request: ReceivedRequest, tailnets: Tailnet[]): RoutedRequest {
  const isTokenRequest =
    request.method === "POST" && /^\/api\/v2\/oauth\/token(-exchange)?$/.test(request.url.pathname);
  return isTokenRequest ? routeTokenRequest(request, tailnets) : routeApiRequest(request, tailnets);
}

function basicCredentials(authorization: string): string[] {
  const encoded = /^Basic (.+)$/i.exec(authorization)?.[1];
  return encoded ? Buffer.from(encoded, "base64").toString().split(":") : [];
}

function routeTokenRequest(
  { url, authorization, text }: ReceivedRequest,
  tailnets: Tailnet[],
): RoutedRequest {
  const form = new URLSearchParams(text);
  const [clientId = form.get("client_id") ?? "", secret = form.get("client_secret") ?? ""] =
    basicCredentials(authorization);
  const tailnet = tailnets.find(({ credentials }) => credentials.clients.has(clientId));
  if (!tailnet) throw invalidToken();
  const { credentials } = tailnet;
  if (url.pathname.endsWith("-exchange")) {
    const execute = () => credentials.redeemJwt(clientId, form.get("jwt") ?? "");
    return { tailnet, clientId, route: "tokenExchange", execute };
  }
  const execute = () => {
    if (form.get("grant_type") !== "client_credentials") throw new ApiError(400, "unsupported grant_type");
    return credentials.redeemSecret(clientId, secret, form.get("scope")?.split(" "));
  };
  return { tailnet, clientId, route: "token", execute };
}

function routeApiRequest(
  { method, url, authorization, text }: ReceivedRequest,
  tailnets: Tailnet[],
): RoutedRequest {
  const { pathname } = url;
  const route = routes.find((route) => route.method === method && route.pattern.test({ pathname }));
  if (!route) throw notFound();
  const token = /^Bearer (.+)$/i.exec(authorization)?.[1] ?? basicCredentials(authorization)[0] ?? "";
  const tailnet = tailnets.find(({ credentials }) => credentials.grants.has(token));
  const clientId = tailnet?.credentials.grants.get(token)?.client.id;
  if (!tailnet || !clientId) throw invalidToken();
  const [, body] = attempt(() => JSON.parse(text) as unknown);

  const execute = () => {
    const { client, scopes } = tailnet.credentials.authenticate(token);
    const {
      tailnet: named = "-",
      name = "",
      id = "",
    } = route.pattern.exec({ pathname })?.pathname.groups ?? {};
    if (named !== "-" && named !== tailnet.id) throw notFound();
    if (route.name === "createKey" && !covers(scopes, "auth_keys:read")) throw notFound();
    if (!route.scopes.every((scope) => covers(scopes, scope))) throw forbidden();
    const [, params] = attempt(() => ({ name: decodeURIComponent(name), id: decodeURIComponent(id) }));
    if (!params) throw new ApiError(400, "bad request");
    return route.handle({ tailnet, client, params, query: url.searchParams, body });
  };
  return { tailnet, clientId, route: route.name, body: body ?? undefined, execute };
}
