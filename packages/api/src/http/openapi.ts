import { once } from "es-toolkit";
import { generateOpenApiDocument } from "trpc-to-openapi";
import { appRouter } from "../router.ts";

export const restEndpoint = "/api/v1";

export const openApiDocument = once(() =>
  generateOpenApiDocument(appRouter, {
    title: "Taildeck",
    description:
      "Health of Services on Tailscale, and ProxyClass authoring. Kubernetes RBAC decides every request.",
    version: "1",
    baseUrl: restEndpoint,
    securitySchemes: {
      kubernetesToken: { type: "http", scheme: "bearer", description: "A Kubernetes token." },
    },
  }),
);
