import { messageOf } from "@taildeck/kube";
import { objectName } from "@taildeck/observer/views";
import { secretsIn, withoutGitOpsMarks } from "@taildeck/reconcile/class";
import { cleanProxyClass, proxyClassYaml } from "@taildeck/reconcile/class/yaml";
import { type ProxyClass, proxyClasses } from "@taildeck/reconcile/crds";
import { allKeyed } from "es-toolkit";
import { z } from "zod";
import { unavailable } from "../common/errors.ts";
import { pageInput, pageOf, paginate } from "../common/paging.ts";
import { previewYaml } from "../proxy-classes/caller-preview.ts";
import { deleteClass, noSuchClass } from "../proxy-classes/delete.ts";
import { describeClass, proxiesByClass } from "../proxy-classes/describe.ts";
import { auditRefusal, saveClass } from "../proxy-classes/save.ts";
import type { CallerContext } from "../runtime/context.ts";
import {
  expectedVersion,
  planHash,
  preview,
  proxyClassDetail,
  proxyClassSummary,
  saved,
} from "../shapes/proxy-class.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("ProxyClasses");
const path = "/proxy-classes/{name}";
const named = z.object({ name: objectName });

function cacheOf({ observer }: CallerContext) {
  const cache = observer.cluster.proxyClasses;
  if (cache.lastContact > 0) return cache;
  throw unavailable(
    `The console cannot list ProxyClasses: ${messageOf(cache.failure ?? "no answer yet")}. Check that the CRD is installed and that the console may watch it.`,
  );
}

async function readableClass(ctx: CallerContext, name: string): Promise<ProxyClass> {
  await ctx.access.require("get", proxyClasses, { name });
  const proxyClass = cacheOf(ctx).get(name);
  if (!proxyClass) throw noSuchClass(name);
  return proxyClass;
}

export const proxyClassesRouter = router({
  list: route("GET", "/proxy-classes", "List ProxyClasses")
    .input(pageInput)
    .output(pageOf(proxyClassSummary))
    .query(async ({ ctx, input }) => {
      await ctx.access.require("list", proxyClasses);
      const page = paginate(cacheOf(ctx).list(), input, ({ metadata }) => [metadata.name]);
      const proxies = await proxiesByClass(ctx);
      const items = page.items.map((each) => describeClass(ctx, each, proxies));
      return { ...page, items: await Promise.all(items) };
    }),

  get: route("GET", path, "A ProxyClass, with its YAML and users")
    .input(named)
    .output(proxyClassDetail)
    .query(async ({ ctx, input: { name } }) => {
      const proxyClass = await readableClass(ctx, name);
      return {
        ...(await describeClass(ctx, proxyClass, await proxiesByClass(ctx))),
        yaml: proxyClassYaml(proxyClass),
        secretValues: secretsIn(cleanProxyClass(proxyClass)).map((secret) => secret.name),
        can: await allKeyed({
          update: ctx.access.can("update", proxyClasses, { name }),
          delete: ctx.access.can("delete", proxyClasses, { name }),
        }),
      };
    }),

  export: route("GET", `${path}/export`, "Clean YAML, to commit to Git")
    .input(named)
    .output(z.object({ filename: z.string(), yaml: z.string() }))
    .query(async ({ ctx, input: { name } }) => ({
      filename: `${name}.yaml`,
      yaml: proxyClassYaml(withoutGitOpsMarks(await readableClass(ctx, name))),
    })),

  preview: route("POST", "/proxy-classes/preview", "What a save would do; writes nothing")
    .input(
      z.object({
        yaml: z.string().describe("One or more ProxyClasses. Or send the file itself, as application/yaml."),
      }),
    )
    .output(preview)
    .mutation(({ ctx, input }) =>
      ctx.limits.plan(ctx.caller.identity.username, () => previewYaml(ctx, input.yaml)),
    ),

  save: route("PUT", path, "Create or replace a ProxyClass")
    // Unknown fields are refused, since a misspelt resourceVersion would overwrite someone's change.
    .input(
      z.strictObject({
        name: objectName,
        yaml: z.string(),
        resourceVersion: expectedVersion,
        planHash,
        create: z.boolean().optional().describe("Refuse if the class exists."),
      }),
    )
    .output(saved)
    .mutation(({ ctx, input }) => saveClass(ctx, input)),

  delete: route("DELETE", path, "Delete a ProxyClass")
    // Unknown fields are refused, or `?dryRun=All` would be ignored and the class deleted.
    .input(
      z.strictObject({
        name: objectName,
        confirm: z.string().optional().describe("The name again, to delete a class in use."),
      }),
    )
    .output(named.extend({ gone: z.boolean().describe("False if a finalizer still holds the class.") }))
    .mutation(async ({ ctx, input: { name, confirm } }) => ({
      name,
      gone: await auditRefusal(ctx, { action: "delete", proxyClass: name }, deleteClass(ctx, name, confirm)),
    })),
});
