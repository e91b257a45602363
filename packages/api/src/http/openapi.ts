import { once } from "es-toolkit";
import { generateOpenApiDocument } from "trpc-to-openapi";
import { appRouter } from "../routers/app.ts";

export const restEndpoint = "/api/v1";

export const changesPath = "/changes";

const changes = {
  get: {
    operationId: "live-changes",
    tags: ["Overview"],
    summary: "What to read again, as server-sent events",
    security: [{ kubernetesToken: [] }],
    parameters: [
      { name: "Last-Event-ID", in: "header", description: "Where to resume.", schema: { type: "string" } },
    ],
    responses: {
      200: {
        description: "The data of each unnamed event is JSON, whose `type` is resync, changes or heartbeat.",
        content: { "text/event-stream": { schema: { type: "string" } } },
      },
      401: { description: "There is no valid token or session." },
      429: { description: "The user has too many streams open." },
    },
  },
};

export const openApiDocument = once(() => {
  const document = generateOpenApiDocument(appRouter, {
    title: "Taildeck",
    description:
      "Health of Services on Tailscale, and ProxyClass authoring. Kubernetes RBAC decides every request.",
    version: "1",
    baseUrl: restEndpoint,
    securitySchemes: {
      kubernetesToken: { type: "http", scheme: "bearer", description: "A Kubernetes token." },
    },
  });
  return { ...document, paths: { ...document.paths, [changesPath]: changes } };
});
